import { type Board, type Budget, type Context, metricOf } from "@slidewise/core";
import { bytesPerNode, Gathering } from "./gathering.ts";
import type { GatheringState } from "./gathering-state.ts";
import { TUNINGS } from "./tuning.ts";

/** A stalled beam needs this many nodes to find its way out. */
const NARROWEST = 12;
const STALLED_WIDTH = 200;
const WIDEST = 50_000;
/** Memory is set aside for a machine this quick. */
const MOST_NODES_PER_MS = 20_000;
/** A gathering is given up once it has stalled for this many times its patience. */
const PATIENCES = 10;
const SET_UP_WORK = 10_000;
const HEARTBEAT_WORK = 100_000;

interface Gathered {
  /** The moves made. They are of use even if they did not get there. */
  readonly moves: number[];
  readonly isDone: boolean;
}

/** Runs a gathering at the width that `msPerMove` buys, until it is done, out of time, or stalled for long. */
export function* gather(
  board: Board,
  state: GatheringState,
  msPerMove: number,
  context: Context,
): Generator<undefined, Gathered, void> {
  const { budget, memoryBytes, seed } = context;
  const metric = metricOf(board);
  const { patience } = TUNINGS[metric];
  const affordable = Math.min(WIDEST, memoryBytes / bytesPerNode(metric), msPerMove * MOST_NODES_PER_MS);
  const maxWidth = Math.floor(Math.max(STALLED_WIDTH, affordable));
  const gathering = new Gathering(state, metric, maxWidth, seed);
  budget.spend(SET_UP_WORK);
  const speed = new Speed(budget);
  let unreported = 0;
  while (!gathering.route && gathering.stalled <= PATIENCES * patience && budget.remainingMs() > 0) {
    const least = gathering.stalled > patience ? STALLED_WIDTH : NARROWEST;
    const width = Math.floor(Math.max(least, Math.min(maxWidth, msPerMove * speed.nodesPerMs())));
    const expanded = gathering.width;
    const work = gathering.step(width);
    budget.spend(work);
    speed.count(expanded);
    unreported += work;
    if (unreported < HEARTBEAT_WORK) continue;
    unreported = 0;
    context.report?.({ nodes: gathering.nodes });
    yield;
  }
  context.report?.({ nodes: gathering.nodes });
  return {
    moves: (gathering.route ?? gathering.trunk()).map((padded) => state.cellOf(padded)),
    isDone: !!gathering.route,
  };
}

/** The survivors a millisecond, from sums that fade, so that it follows the machine's load. */
class Speed {
  private readonly budget: Budget;
  private mark: number;
  private nodes = 100;
  private ms = 0.1;

  constructor(budget: Budget) {
    this.budget = budget;
    this.mark = budget.remainingMs();
  }

  count(nodes: number): void {
    const now = this.budget.remainingMs();
    this.nodes = 0.99 * this.nodes + nodes;
    // An endless budget has no clock to read.
    this.ms = 0.99 * this.ms + (this.mark - now || 0);
    this.mark = now;
  }

  nodesPerMs(): number {
    return this.nodes / this.ms;
  }
}
