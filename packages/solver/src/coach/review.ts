import type { Board, Solution } from "@slidewise/core";
import { PROOF_MEMORY } from "../line-up/names.ts";
import { assertKnownOptions } from "../search/known-options.ts";
import type { SolveOptions } from "../search/request.ts";
import { search } from "../search/solve.ts";
import { Distances, type Review } from "./distances.ts";
import { Prover, type Resources } from "./prover.ts";
import { REVIEW_OPTIONS, type ReviewOptions, type ReviewRequest, reviewRequestOf } from "./request.ts";

/** Up to this many cells, every position can usually be proved. Above it only the last few can. */
const SMALL_CELLS = 16;
const PROOF_SHARE = { small: 0.75, large: 0.2 };
/** A shorter search gives a route that says more of its luck than of its position. */
const LEAST_MS_PER_CELL = 2;
const PROGRESS_MS = 100;

/**
 * `const { steps, shortened } = await review(board, moves)` finds where a solution lost moves.
 *
 * It proves what it can, from the end backward, and estimates the rest. It runs on the calling thread, as `solve` does;
 * `createSolver` runs it in a worker. Rejects with a `RangeError` if the moves do not solve the board.
 */
export async function review(
  board: Board,
  moves: Solution,
  options: ReviewOptions & Pick<SolveOptions, "tables"> = {},
): Promise<Review> {
  assertKnownOptions("review", options, [...REVIEW_OPTIONS, "tables"]);
  return reviewHere(reviewRequestOf(board, moves, options), options);
}

export async function reviewHere(
  request: ReviewRequest,
  means: Resources & Pick<ReviewOptions, "onProgress">,
): Promise<Review> {
  const { board, moves, timeLimit, memoryBytes } = request;
  const { signal, pool, tables, onProgress } = means;
  const deadline = performance.now() + 1000 * timeLimit;
  const msLeft = (): number => (signal?.aborted ? 0 : Math.max(0, deadline - performance.now()));
  const distances = new Distances(board, moves);
  let tellAt = 0;
  const tell = (): void => {
    const now = performance.now();
    if (!onProgress || now < tellAt) return;
    onProgress(distances.review);
    // A long answer's review takes a while to copy.
    tellAt = now + Math.max(PROGRESS_MS, 10 * (performance.now() - now));
  };

  // 1. Each proved distance leaves the position before it a choice of at most three.
  const share = PROOF_SHARE[board.tiles.length <= SMALL_CELLS ? "small" : "large"];
  const prover = new Prover(share * timeLimit, memoryBytes, means);
  let open = moves.length;
  for (; open >= 0; open--) {
    if (distances.isProved(open)) continue;
    tell();
    await prover.breathe();
    if (prover.isOver) break;
    const found = await prover.search(distances.positionAt(open), distances.atLeast(open), distances.atMost(open));
    distances.learn(open, found);
    if (!distances.isProved(open)) break;
  }

  // 2. The rest get equal time, or a luckier route would put the blame on the moves after it.
  const leastMs = LEAST_MS_PER_CELL * board.tiles.length;
  while (open >= 0 && msLeft() > 0) {
    const searches = Math.max(1, Math.min(open + 1, Math.floor(msLeft() / leastMs)));
    const index = Math.floor(((open + 1) * (searches - 1)) / searches);
    open = index - 1;
    if (distances.isProved(index)) continue;
    const limits = { timeLimit: msLeft() / searches / 1000, memoryBytes: Math.floor((1 - PROOF_MEMORY) * memoryBytes) };
    const position = { board: distances.positionAt(index), initial: distances.routeAt(index) };
    distances.learn(index, await search({ ...position, ...limits, seed: 1 }, { signal, pool, tables }));
    tell();
  }
  return distances.review;
}
