import type { Evaluator } from "../model/evaluator.ts";
import type { Phase } from "../model/phase.ts";

/** A phase ends when the root of the mean distance has fallen by this. Each costs a full evaluation of every node. */
const PHASE_STEP = 0.24;
/** Baking a phase takes as long as a thousand nodes, so a narrower run has longer phases while it is far. */
const NARROW_PHASE_STEP = 0.33;
const NARROW_NODES = 400;
const FAR = 0.5;

/** How far a run has come, as its leaders show, and the weights that suit that. */
export class PhaseTracker {
  phase: Phase;
  /** The mean distance left in the best position so far, and the layers since that last fell. */
  distance: number;
  stalled = 0;
  private phaseDistance: number;
  private readonly evaluator: Evaluator;

  constructor(evaluator: Evaluator, start: number) {
    this.evaluator = evaluator;
    this.distance = evaluator.distance(start);
    this.phaseDistance = this.distance;
    this.phase = evaluator.adaptTo(start);
  }

  /** The same distance in all. */
  get steps(): number {
    return this.distance * this.evaluator.frame.denseIndices.length;
  }

  /** Call once a layer, with a node's address. Returns whether a new phase has begun. */
  follow(leader: number, nodeCount: number): boolean {
    const distance = this.evaluator.distance(leader);
    this.stalled = distance < this.distance ? 0 : this.stalled + 1;
    this.distance = Math.min(this.distance, distance);
    const step = nodeCount < NARROW_NODES && distance > FAR ? NARROW_PHASE_STEP : PHASE_STEP;
    if (Math.sqrt(this.phaseDistance) - Math.sqrt(distance) <= step) return false;
    this.phaseDistance = distance;
    this.phase = this.evaluator.adaptTo(leader);
    return true;
  }
}
