import type { GatheringState } from "./gathering-state.ts";
import { columnOf, rowOf, SPOTS, STRIDE } from "./grid.ts";

const SWEEPS = 3;
const OVER_RELAXATION = 1.6;

/**
 * What it costs to have the blank on each spot.
 *
 * Tiles mostly want the middle, so the blank gains by going outward, and a beam would never pay to come back. The
 * terrain is the potential that best cancels such gains (a Poisson problem), and leaves those of going round in loops.
 */
export class Terrain {
  readonly heights = new Float32Array(SPOTS);
  private readonly pull = new Float32Array(SPOTS);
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
    const { spots, open, homeAt, courseOf, costs, blank } = this.state;
    pull.fill(0);
    for (const spot of spots) {
      for (let axis = 0; axis < 2; axis++) {
        const next = spot + (axis ? STRIDE : 1);
        if (!open[next] || spot === blank || next === blank) continue;
        const line = axis ? rowOf(spot) : columnOf(spot);
        const coming = courseOf[axis * SPOTS + homeAt[next]] + line;
        const going = courseOf[axis * SPOTS + homeAt[spot]] + line;
        const force = (costs[coming] - costs[coming + 1] + costs[going] - costs[going + 1]) / 2;
        pull[spot] += force;
        pull[next] -= force;
      }
    }
  }

  private relax(): void {
    const { heights, pull } = this;
    const { spots, open } = this.state;
    for (const spot of spots) {
      // A wall's height stays 0, so it adds nothing.
      const around = heights[spot - 1] + heights[spot + 1] + heights[spot - STRIDE] + heights[spot + STRIDE];
      const exits = open[spot - 1] + open[spot + 1] + open[spot - STRIDE] + open[spot + STRIDE];
      heights[spot] += OVER_RELAXATION * ((around + pull[spot]) / exits - heights[spot]);
    }
  }
}
