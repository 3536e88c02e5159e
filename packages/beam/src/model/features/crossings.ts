import type { Feature, Trend } from "../feature.ts";
import type { PhaseInputs } from "../phase-inputs.ts";
import { linesOfSpan, spansBefore } from "./shift.ts";

/** Sums a power of the load on each border that a span crosses. */
function loadTrend(name: string, group: string, axis: number, power: number): Trend {
  const amountsOf = ({ loads }: PhaseInputs): number[] => {
    const powers = loads[axis].map((load) => load ** power);
    return Array.from({ length: spansBefore(powers.length + 1) }, (_, span) =>
      powers.slice(...linesOfSpan(span)).reduce((sum, load) => sum + load, 0),
    );
  };
  return [name, group, amountsOf];
}

/** A move takes only one tile across a border, so a way home through the busiest borders costs more. */
export const crossings: Feature = {
  name: "crossings",
  trends: [
    loadTrend("rows", "shift.ROW_SPAN", 0, 1),
    loadTrend("busiestRows", "shift.ROW_SPAN", 0, 6),
    loadTrend("columns", "shift.COLUMN_SPAN", 1, 1),
    loadTrend("busiestColumns", "shift.COLUMN_SPAN", 1, 6),
  ],
};
