import type { Budget } from "@slidewise/core";
import type { Run } from "./run.ts";

export const pacing = { gain: 0.88, power: 0.8, floor: 4, tilt: 0 };
export const NARROWEST = 32;
/** A run that is out of time still finishes, at the narrowest width. This is kept back for that. */
const RESERVE_MS = 4;

/** A beam that stops getting closer doubles its width every fourth layer, up to this. */
const RESCUE_WIDTH = 2000;

export function rescued(width: number, { stalled }: Run): number {
  return Math.max(width, Math.min(RESCUE_WIDTH, width * 2 ** (stalled >> 2)));
}

/** Spreads a budget over one run: a layer's width is the time left over the layers likely left. */
export class Pace {
  private readonly budget: Budget;
  private readonly expectedMoves: number;
  private readonly startDistance: number;
  private mark: number;
  // Sums that fade, so that the speed follows the machine's load and the helpers as they join.
  private recentMs = 0.5;
  private recentNodes = 250;

  /** `knownMoves` is the length of a narrow run from the same start. */
  constructor(budget: Budget, run: Run, knownMoves: number) {
    this.budget = budget;
    this.expectedMoves = pacing.gain * knownMoves;
    this.startDistance = run.distance;
    this.mark = budget.remainingMs();
  }

  /** Call once a layer, when it has been expanded. */
  widthAfter(run: Run): number {
    const remainingMs = this.budget.remainingMs();
    this.recentMs = 0.7 * this.recentMs + this.mark - remainingMs;
    this.recentNodes = 0.7 * this.recentNodes + run.nodeCount;
    this.mark = remainingMs;

    const shareLeft = (run.distance / this.startDistance) ** pacing.power;
    const layersLeft = shareLeft * (run.history.depth + shareLeft * this.expectedMoves);
    const layerMs = (remainingMs - RESERVE_MS) / Math.max(pacing.floor, layersLeft * (1 + pacing.tilt));
    return rescued(Math.max(NARROWEST, (layerMs * this.recentNodes) / this.recentMs), run);
  }
}
