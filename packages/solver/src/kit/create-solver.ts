import type { Board, Solution } from "@slidewise/core";
import type { Review } from "../coach/distances.ts";
import { REVIEW_OPTIONS, type ReviewOptions, reviewRequestOf } from "../coach/request.ts";
import { assertKnownOptions } from "../search/known-options.ts";
import { puzzleOf, requestOf, routeOf, WORKER_OPTIONS } from "../search/request.ts";
import { MOST_THREADS } from "../worker/helpers.ts";
import type { Outcome, WorkerOptions } from "../worker/watch.ts";
import { Guide, type Hint } from "./guide.ts";
import type { GameSoFar } from "./known-route.ts";
import { Queue } from "./queue.ts";
import { reviewOn } from "./review-on.ts";

export type HintOptions = Pick<WorkerOptions, "metric" | "goal" | "initial" | "signal"> & GameSoFar;

export interface SolverOptions {
  /** The threads that each `solve` searches on, 1 by default. A page that is not cross-origin isolated gets one. */
  readonly threads?: number;
}

export interface Solver {
  /** As the function `solve`, in the worker. Calls run in turn, and a time limit starts with its turn. */
  solve(board: Board, options?: WorkerOptions): Promise<Outcome>;
  /** The next move. On a known route it is instant, and following hints always ends the game. */
  hint(board: Board, options?: HintOptions): Promise<Hint>;
  /** As the function `review`, in the worker: where the moves, which solve the board, were not the best. */
  review(board: Board, moves: Solution, options?: ReviewOptions): Promise<Review>;
  /** Ends the worker. Calls under way resolve with their best so far, and later ones reject. */
  close(): Promise<void>;
}

/**
 * ```js
 * const solver = createSolver();
 * board = slide(board, (await solver.hint(board)).move);
 * await solver.close();
 * ```
 *
 * It searches in a worker, in Node or a browser. An idle solver does not keep Node alive.
 */
export function createSolver(options: SolverOptions = {}): Solver {
  assertKnownOptions("createSolver", options, ["threads"]);
  const { threads = 1 } = options;
  if (!Number.isInteger(threads) || threads < 1) {
    throw new RangeError(`threads must be a whole number of 1 or more, not ${threads}`);
  }
  // Node has no such property, and may always share memory.
  const canShare = (globalThis as { crossOriginIsolated?: boolean }).crossOriginIsolated !== false;
  return solverOn(new Queue(undefined, canShare && "WebAssembly" in globalThis ? Math.min(threads, MOST_THREADS) : 1));
}

export function solverOn(queue: Queue): Solver {
  const guide = new Guide(queue);
  const calls = new Set<AbortController>();
  let isClosed = false;

  /** Runs a call with a signal that the caller's own and `close` both set off. */
  async function call<T>(given: AbortSignal | undefined, body: (signal: AbortSignal) => Promise<T>): Promise<T> {
    if (isClosed) throw new Error("the solver is closed");
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    if (given?.aborted) abort();
    given?.addEventListener("abort", abort);
    calls.add(controller);
    try {
      return await queue.holding(() => body(controller.signal));
    } finally {
      given?.removeEventListener("abort", abort);
      calls.delete(controller);
    }
  }

  return {
    solve: (board, options = {}) =>
      call(options.signal, async (signal) => {
        assertKnownOptions("solve", options, WORKER_OPTIONS);
        const { strategy, onProgress } = options;
        if (strategy !== undefined && typeof strategy !== "string") {
          throw new RangeError("a worker takes a strategy by name: give one of your own to the function solve");
        }
        const request = requestOf(board, options);
        guide.stopThinking();
        const outcome = await queue.search(request, { strategy, onProgress, signal }, true);
        guide.learn(request.board, { ...outcome, moves: [...outcome.moves] });
        return outcome;
      }),
    hint: (given, options = {}) =>
      call(options.signal, async (signal) => {
        assertKnownOptions("hint", options, ["metric", "goal", "initial", "signal", "start", "played"]);
        const board = puzzleOf(given, options);
        if (options.initial) guide.learn(board, { moves: routeOf(board, options.initial), lowerBound: 0 });
        const hint = await guide.hint(board, signal, { start: options.start ?? given, played: options.played });
        if (!isClosed && calls.size === 1) guide.think();
        return hint;
      }),
    review: (board, moves, options = {}) =>
      call(options.signal, async (signal) => {
        assertKnownOptions("review", options, REVIEW_OPTIONS);
        const request = reviewRequestOf(board, moves, options);
        guide.stopThinking();
        const review = await queue.run(
          request.board,
          (thread) => reviewOn(thread, request, { ...options, signal }),
          signal,
        );
        guide.learn(request.board, { moves: [...review.shortened], lowerBound: review.shortest.atLeast });
        return review;
      }),
    async close() {
      isClosed = true;
      guide.stopThinking();
      for (const controller of calls) controller.abort();
      await queue.close();
    },
  };
}
