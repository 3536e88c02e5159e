import {
  ANY,
  type Board,
  type Context,
  goalOf,
  isSolvable,
  lowerBoundOf,
  metricOf,
  type Solution,
  withFiller,
} from "@slidewise/core";
import { MAX_CELLS } from "../kernel/layout.ts";
import { countArrangements, puzzleOf } from "../puzzle.ts";
import { createLineGraph } from "../slides/line-graph.ts";
import { meetInTheMiddle } from "../slides/meet-in-the-middle.ts";
import type { Progress, Steps } from "../steps.ts";
import { searchBidirectionally } from "../tiles/bidirectional.ts";
import { within } from "../within.ts";
import { deepen } from "./deepen.ts";
import { endingsOf } from "./endings.ts";

/** A search from both ends sees a small part of this many positions. */
const FEW_ARRANGEMENTS = 1e10;
/** Each ending needs a search, and perhaps tables, of its own. */
const FEW_ENDINGS = 12;
/** In tiles, a search from both ends that is not done by now is slower than building tables. */
const QUICK_WORK = 5e5;

type SolveWhole = (board: Board, progress: Progress) => Steps<Solution | undefined>;

/** Whether so few cells of a stage count that `exact` usually proves it within seconds. */
export function isSmallStage(board: Board): boolean {
  return countArrangements(withFiller(board).tiles) <= FEW_ARRANGEMENTS;
}

/** Finds a shortest solution of an unmet stage, which is the shortest way to any of its endings. */
export function* solveStage(
  stage: Board,
  solveWhole: SolveWhole,
  memoryBytes: number,
  progress: Progress,
  context: Context,
): Steps<Solution | undefined> {
  const board = withFiller(stage);
  const endings = endingsOf(board)?.filter((goal) => isSolvable({ ...board, goal }));
  if (!endings) return yield* deepen(board, progress);
  const cells = board.tiles.length;
  yield endings.length * cells;
  const canUseTables = cells <= MAX_CELLS && endings.length <= FEW_ENDINGS;
  const work = canUseTables ? workWithoutTables(board) : Infinity;
  const found = yield* within(work, searchFromBothEnds(board, endings, memoryBytes, progress));
  if (found || !canUseTables) return found;
  const boards = endings.map((goal) => ({ ...board, goal }));
  return yield* solveInTurn(boards, solveWhole, progress, context);
}

/** In slides, tables bound only the tiles that count, so they pay where those are most of the tiles. */
function workWithoutTables(board: Board): number {
  const free = goalOf(board).tiles.filter((tile) => tile === ANY).length;
  if (!isSmallStage(board) && 2 * free < board.tiles.length) return 0;
  return metricOf(board) === "tiles" ? QUICK_WORK : Infinity;
}

function* searchFromBothEnds(
  board: Board,
  endings: readonly number[][],
  memoryBytes: number,
  progress: Progress,
): Steps<Solution | undefined> {
  const puzzle = puzzleOf({ ...board, goal: endings[0] });
  const labels = new Map(board.tiles.map((tile, cell) => [tile, puzzle.tiles[cell]]));
  const goals = endings.map((goal) => goal.map((tile) => labels.get(tile) as number));
  if (metricOf(board) === "tiles") return yield* searchBidirectionally(puzzle, memoryBytes, progress, goals);
  return yield* meetInTheMiddle(createLineGraph(puzzle, goals[0], memoryBytes, goals.slice(1)), progress);
}

/** Searches each ending as a puzzle of its own, until it cannot beat the best answer. The least bound is the stage's. */
function* solveInTurn(
  boards: readonly Board[],
  solveWhole: SolveWhole,
  progress: Progress,
  context: Context,
): Steps<Solution | undefined> {
  const proofs = boards
    .map((board) => ({ board, lowerBound: Math.max(progress.lowerBound, lowerBoundOf(board)), nodes: 0 }))
    .sort((a, b) => a.lowerBound - b.lowerBound);
  let best: Solution | undefined;
  const toBeat = (): number => (best ?? context.best())?.length ?? Infinity;
  const leastBound = (): number => Math.min(...proofs.map(({ lowerBound }) => lowerBound));
  for (const proof of proofs) {
    const steps = solveWhole(proof.board, proof);
    try {
      while (proof.lowerBound < toBeat()) {
        const before = proof.nodes;
        const step = steps.next();
        progress.nodes += proof.nodes - before;
        if (step.done) {
          if (!step.value) return undefined;
          proof.lowerBound = step.value.length;
          if (step.value.length < toBeat()) best = step.value;
          break;
        }
        progress.lowerBound = Math.min(leastBound(), toBeat());
        yield step.value;
      }
    } finally {
      steps.return(undefined);
    }
  }
  progress.lowerBound = toBeat();
  return best;
}
