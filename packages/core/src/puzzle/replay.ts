import { BLANK, type Board, firstWrongCell, goalOf, type Solution, withTiles } from "./board.ts";
import type { Remedy } from "./errors.ts";
import { isLegal, sharesLine, slideInPlace } from "./moves.ts";
import { count, place } from "./naming.ts";
import { isContest } from "./rules.ts";

/** The longest answer that the contest accepts. */
export const MAX_MOVES = 100_000;

/** The longest valid answer: 100,000 moves in the contest, and otherwise a million, as a 32x32 may need more. */
export function maxMovesOf(board: Board): number {
  return isContest(board) ? MAX_MOVES : 10 * MAX_MOVES;
}

/** Why an answer is invalid. */
export interface Fault {
  readonly code: "malformed" | "illegal-move" | "unsolved";
  /** The move to blame, counted from 1, if there is one. */
  readonly move?: number;
  readonly message: string;
  /** The format or metric in which the answer would hold. */
  readonly remedies?: readonly Remedy[];
}

export interface Replay {
  /** The moves that could be played: all of them, or those before the bad one. */
  readonly moves: Solution;
  /** The position that they reach. */
  readonly board: Board;
  /** Absent if the answer is valid. */
  readonly fault?: Fault;
}

/** `replay(board, moves).fault` is `undefined` if the moves solve the board. Otherwise it says what is wrong. */
export function replay(start: Board, moves: Solution): Replay {
  if (moves.length > maxMovesOf(start)) {
    const message = `the answer has ${moves.length} moves, and at most ${maxMovesOf(start)} are allowed`;
    return { moves: [], board: start, fault: { code: "malformed", message } };
  }
  const tiles = [...start.tiles];
  const board = moves.length > 0 ? withTiles(start, tiles) : start;
  let blank = tiles.indexOf(BLANK);
  for (let index = 0; index < moves.length; blank = moves[index++]) {
    const cell = moves[index];
    if (!isLegal(start, blank, cell)) {
      return { moves: moves.slice(0, index), board, fault: illegalMove(index + 1, whyIllegal(start, blank, cell)) };
    }
    slideInPlace(tiles, start.width, blank, cell);
  }
  const wrong = firstWrongCell(board);
  if (wrong < 0) return { moves, board };
  const message = `the board is not solved after ${count(moves.length, "move")}: the first wrong cell is ${place(wrong, board.width)}`;
  return { moves, board, fault: { code: "unsolved", message } };
}

/** The moves up to the first position that meets the goal: all of them, if none does. They must be legal. */
export function untilSolved(board: Board, moves: Solution): Solution {
  const position = { ...board, tiles: [...board.tiles], goal: goalOf(board).tiles };
  let blank = board.tiles.indexOf(BLANK);
  for (const [made, cell] of moves.entries()) {
    if (firstWrongCell(position) < 0) return moves.slice(0, made);
    slideInPlace(position.tiles, board.width, blank, cell);
    blank = cell;
  }
  return moves;
}

export function illegalMove(move: number, reason: string): Fault {
  return { code: "illegal-move", move, message: `move ${move} is illegal: ${reason}` };
}

function whyIllegal({ width, tiles }: Board, blank: number, cell: number): string {
  if (!Number.isInteger(cell) || tiles[cell] === undefined) return `there is no cell ${cell}`;
  if (cell === blank) return `${place(cell, width)} is the blank itself`;
  const reason = sharesLine(width, blank, cell)
    ? "would move several tiles: it is not next to"
    : "shares no row or column with";
  return `${place(cell, width)} ${reason} the blank at ${place(blank, width)}`;
}
