import { assertKnownOptions } from "../search/known-options.ts";
import { errorOf } from "../worker/refusal.ts";
import { after, type Thread } from "../worker/thread.ts";
import type { Deal, DealOptions } from "./deal-here.ts";
import { Queue } from "./queue.ts";
import { rememberDeal } from "./recent-deals.ts";

/** Deals in quick succession share a worker. After this long without one, its memory is given back. */
const IDLE_MS = 2000;
const OPTIONS = ["height", "width", "distance", "seed", "metric", "goal", "alphabet", "timeLimit"];

let shared: Queue | undefined;
let pending = 0;
let cancelClosing = (): void => {};

/**
 * `await deal({ height: 4, width: 4, distance: 14, seed: 5 })` is a board whose shortest solution has 14 moves.
 *
 * It is never solved or unsolvable. The board's `distance` says what is proved. It searches in a worker, and rejects
 * with a `BoardError` for a bad size or goal, and a `RangeError` for another bad or unknown option.
 */
export async function deal(options: DealOptions = {}): Promise<Deal> {
  assertKnownOptions("deal", options, OPTIONS);
  const { goal } = options;
  // A framework's proxy cannot be sent to a worker.
  const plainGoal = typeof goal === "object" ? JSON.parse(JSON.stringify(goal)) : goal;
  const plain = { ...options, goal: plainGoal };
  // Only a deal at a distance searches.
  const size = options.distance ? (plainGoal?.tiles ? plainGoal : options) : {};
  cancelClosing();
  shared ??= new Queue();
  const queue = shared;
  pending++;
  try {
    const dealt = await queue.holding(() => queue.run(size, (thread) => dealOn(thread as Thread, plain)));
    rememberDeal(dealt);
    return dealt;
  } finally {
    if (--pending === 0) cancelClosing = after(IDLE_MS, () => queue.close());
  }
}

function dealOn(thread: Thread, options: DealOptions): Promise<Deal> {
  return new Promise((resolve, reject) => {
    thread.onDeath = (cause) => reject(new Error(`no board could be dealt: ${cause}`));
    thread.onNews = (news) => {
      if (news.kind === "dealt") resolve(news.deal);
      else if (news.kind === "refused") reject(errorOf(news));
    };
    if (thread.cause === undefined) thread.port.post({ kind: "deal", options });
    else thread.onDeath(thread.cause);
  });
}
