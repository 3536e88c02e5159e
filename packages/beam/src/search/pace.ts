import type { Budget } from "@slidewise/core";
import type { BeamRun } from "./run.ts";
import type { MetricSettings } from "./settings.ts";

export const FIRST_WIDTH = 32;
/** A run that is out of time still finishes, at the narrowest width. This is kept back for that. */
const RESERVE_MS = 3;
/** The width that a game's easy moves are given for. They shrink with its logarithm. */
const EASY_WIDTH = 20_000;

/** A run of this width took this many moves to the goal. */
export interface Guide {
  readonly moves: number;
  readonly width: number;
}

/** An answer's length is about proportional to this. */
function lengthAt({ narrowLoss }: MetricSettings, width: number): number {
  return 1 + narrowLoss / Math.log(Math.max(FIRST_WIDTH, width));
}

/** Spreads a budget over one run: a layer's width is the time left over the layers likely left. */
export class Pace {
  private readonly budget: Budget;
  private readonly run: BeamRun;
  /** The last guide, and where the run was when it was made. */
  private known: Guide & { readonly depth: number; readonly distance: number };
  private mark: number;
  private width = 1000;
  private nodes = 0;
  // Sums that fade, so that the speed follows the machine's load and the helpers as they join.
  private recentMs = 0.3;
  private recentNodes = 250;

  constructor(budget: Budget, run: BeamRun, guide: Guide) {
    this.budget = budget;
    this.run = run;
    this.known = { ...guide, depth: 0, distance: run.tracker.distance };
    this.mark = budget.remainingMs();
  }

  /** What this run is likely to take from here. */
  get guide(): Guide {
    return { moves: Math.max(1, this.layersLeft()), width: this.width };
  }

  get meanWidth(): number {
    return this.nodes / Math.max(1, this.run.history.depth);
  }

  /** Call after a pause, with what was learned in it of the way from here. */
  resume(guide?: Guide): void {
    this.mark = this.budget.remainingMs();
    if (guide) this.known = { ...guide, depth: this.run.history.depth - 1, distance: this.run.tracker.distance };
  }

  /** Call once a layer, when it has been expanded. */
  nextWidth(): number {
    const { nodeCount, settings, history } = this.run;
    const remainingMs = this.budget.remainingMs();
    this.recentMs = 0.7 * this.recentMs + this.mark - remainingMs;
    this.recentNodes = 0.7 * this.recentNodes + nodeCount;
    this.nodes += nodeCount;
    this.mark = remainingMs;
    const [opening, ending] = settings.easyMoves.map((moves) => (moves * Math.log(this.width)) / Math.log(EASY_WIDTH));
    const layers = Math.max(settings.fewestLayers(history.depth), this.layersLeft() - ending);
    this.width = Math.max(
      settings.narrowest,
      (((remainingMs - RESERVE_MS) / layers) * this.recentNodes) / this.recentMs,
    );
    return Math.max(settings.narrowest, this.width * Math.min(1, (history.depth + 1) / opening) ** 3);
  }

  /** The lesser of two guesses, since time left over is lost. */
  private layersLeft(): number {
    const { known } = this;
    const { settings } = this.run;
    const depth = this.run.history.depth - known.depth;
    const expectedMoves = (known.moves * lengthAt(settings, this.width)) / lengthAt(settings, known.width);
    const byCount = Math.max(expectedMoves - depth, (known.moves - depth) / 2);
    const shareLeft = (this.run.tracker.distance / known.distance) ** settings.distancePower;
    const byDistance = shareLeft * (depth + shareLeft * expectedMoves);
    return Math.min(byCount, byDistance);
  }
}
