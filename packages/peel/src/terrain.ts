import type { GatheringState } from "./gathering-state.ts";
import { columnOf, PADDED_COUNT, rowOf, STRIDE } from "./grid.ts";

const SWEEPS = 3;
const OVER_RELAXATION = 1.6;

/**
 * What it costs to have the blank on each cell.
 *
 * Tiles mostly want the middle, so the blank gains by going outward, and a beam would never pay to come back. The
 * terrain is the potential that best cancels such gains (a Poisson problem), and leaves those of going round in loops.
 */
export class Terrain {
  readonly heights = new Float32Array(PADDED_COUNT);
  private readonly pull = new Float32Array(PADDED_COUNT);
  private readonly state: GatheringState;

  constructor(state: GatheringState) {
    this.state = state;
  }

  /** It starts from the last heights, so one round follows a few moves. */
  update(rounds = 1): void {
    this.measurePull();
    for (let sweep = 0; sweep < rounds * SWEEPS; sweep++) this.relax();
  }

  private measurePull(): void {
    const { pull } = this;
    const { openCells, open, homeAt, costRowOf, costs, blank } = this.state;
    pull.fill(0);
    for (const padded of openCells) {
      for (let axis = 0; axis < 2; axis++) {
        const next = padded + (axis ? STRIDE : 1);
        if (!open[next] || padded === blank || next === blank) continue;
        const line = axis ? rowOf(padded) : columnOf(padded);
        const coming = costRowOf[axis * PADDED_COUNT + homeAt[next]] + line;
        const going = costRowOf[axis * PADDED_COUNT + homeAt[padded]] + line;
        const force = (costs[coming] - costs[coming + 1] + costs[going] - costs[going + 1]) / 2;
        pull[padded] += force;
        pull[next] -= force;
      }
    }
  }

  private relax(): void {
    const { heights, pull } = this;
    const { openCells, open } = this.state;
    for (const padded of openCells) {
      // A wall's height stays 0, so it adds nothing.
      const around = heights[padded - 1] + heights[padded + 1] + heights[padded - STRIDE] + heights[padded + STRIDE];
      const exits = open[padded - 1] + open[padded + 1] + open[padded - STRIDE] + open[padded + STRIDE];
      heights[padded] += OVER_RELAXATION * ((around + pull[padded]) / exits - heights[padded]);
    }
  }
}
