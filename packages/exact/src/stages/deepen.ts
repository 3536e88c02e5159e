import { BLANK, type Board, isSolved, legalMoves, lowerBoundOf, metricOf, type Solution, slide } from "@slidewise/core";
import type { Progress, Steps } from "../steps.ts";

/** Of a position's static bound, for each cell. */
const WORK_PER_CELL = 10;

/** IDA* on the static bound alone. It is slow, but it needs no list of the ways to meet a stage. */
export function* deepen(start: Board, progress: Progress): Steps<Solution> {
  const { width } = start;
  const isSlides = metricOf(start) === "slides";

  function* search(board: Board, previous: number | undefined, movesLeft: number): Steps<Solution | undefined> {
    progress.nodes++;
    yield WORK_PER_CELL * board.tiles.length;
    if (movesLeft === 0) return isSolved(board) ? [] : undefined;
    if (lowerBoundOf(board) > movesLeft) return undefined;
    const blank = board.tiles.indexOf(BLANK);
    const isInRow = (cell: number): boolean => Math.abs(cell - blank) < width;
    for (const cell of legalMoves(board)) {
      if (previous !== undefined && (isSlides ? isInRow(cell) === isInRow(previous) : cell === previous)) continue;
      const rest = yield* search(slide(board, cell), blank, movesLeft - 1);
      if (rest) return [cell, ...rest];
    }
    return undefined;
  }

  for (; ; progress.lowerBound++) {
    const found = yield* search(start, undefined, progress.lowerBound);
    if (found) return found;
  }
}
