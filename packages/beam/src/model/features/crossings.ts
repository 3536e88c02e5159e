import type { Feature, Part, Trend } from "../feature.ts";
import type { PhaseInputs } from "../phase-inputs.ts";
import { COLUMN_SPAN, ROW_SPAN } from "./shift.ts";

/** Sums a power of the load on each border that a span crosses. */
function loadTrend(name: string, group: Part, axis: number, power: number): Trend {
  const amountOf = (span: number, { loads }: PhaseInputs): number => {
    const far = Math.floor((Math.sqrt(8 * span + 1) - 1) / 2);
    if (far > loads[axis].length) return 0;
    let sum = 0;
    for (let border = span - (far * (far + 1)) / 2; border < far; border++) sum += loads[axis][border] ** power;
    return sum;
  };
  return [name, group, amountOf];
}

/** A move takes only one tile across a border, so a way home through the busiest borders costs more. */
export const crossings: Feature = {
  name: "crossings",
  trends: [
    loadTrend("rows", ROW_SPAN, 0, 1),
    loadTrend("busiestRows", ROW_SPAN, 0, 6),
    loadTrend("columns", COLUMN_SPAN, 1, 1),
    loadTrend("busiestColumns", COLUMN_SPAN, 1, 6),
  ],
};
