import {
  BLANK,
  type Board,
  legalMoves,
  lowerBoundOf,
  movesAlong,
  type Random,
  type Solution,
  slide,
} from "@slidewise/core";
import { keyOf } from "./position-key.ts";

/** A position, and a route from it to the goal. */
export interface RoutedBoard {
  readonly board: Board;
  readonly moves: Solution;
}

/** Bounds are worked out for at most this many cells in one walk. */
const CLIMBING_CELLS = 3e5;
const MOVES_COMPARED = 6;

/** The position after a move, and the move that takes it back. */
interface Step {
  readonly board: Board;
  readonly undo: number;
}

/**
 * Random moves without end, none of which undoes the one before. After `plainSteps` it prefers those that raise the static
 * lower bound, so that the walk is deep and, if every move does, is its own proof.
 */
export function* walkFrom(start: Board, random: Random, plainSteps: number): Generator<Step, never, void> {
  let board = start;
  let undo: number | undefined;
  let cellsLeft = CLIMBING_CELLS;
  for (let made = 0; ; made++) {
    const from = board;
    const onward = legalMoves(from).filter((move) => undo === undefined || isOnward(from, undo, move));
    const anyOnward = (): Board => slide(from, onward.splice(random(onward.length), 1)[0]);
    board = anyOnward();
    if (made >= plainSteps && cellsLeft > 0) {
      const before = lowerBoundOf(from);
      let bound = lowerBoundOf(board);
      let compared = 1;
      for (; compared < MOVES_COMPARED && onward.length > 0 && bound <= before; compared++) {
        const other = anyOnward();
        const otherBound = lowerBoundOf(other);
        if (otherBound > bound) [board, bound] = [other, otherBound];
      }
      cellsLeft -= compared * board.tiles.length;
    }
    undo = from.tiles.indexOf(BLANK);
    yield { board, undo };
  }
}

/** Whether the move and the one before it, which came from `previous`, are two moves and cannot be made as fewer. */
function isOnward(board: Board, previous: number, move: number): boolean {
  return movesAlong(slide(board, previous), [board.tiles.indexOf(BLANK), move]).length === 2;
}

/** One of all the positions at that distance from the goal, or else of the farthest. It visits every nearer one. */
export function amongAll(goal: Board, distance: number, random: Random): RoutedBoard {
  interface Visit {
    readonly board: Board;
    readonly parent?: Visit;
  }
  const seen = new Set([keyOf(goal)]);
  let layer: Visit[] = [{ board: goal }];
  for (let depth = 0; depth < distance; depth++) {
    const next: Visit[] = [];
    for (const parent of layer) {
      for (const move of legalMoves(parent.board)) {
        const board = slide(parent.board, move);
        if (seen.size < seen.add(keyOf(board)).size) next.push({ board, parent });
      }
    }
    if (next.length === 0) break;
    layer = next;
  }
  const chosen = layer[random(layer.length)];
  const moves: number[] = [];
  for (let visit = chosen.parent; visit; visit = visit.parent) moves.push(visit.board.tiles.indexOf(BLANK));
  return { board: chosen.board, moves };
}
