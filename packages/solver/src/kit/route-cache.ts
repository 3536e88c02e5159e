import { type Board, goalOf, metricOf, replay, type Solution, slide } from "@slidewise/core";
import { keyOf } from "./position-key.ts";

export interface Route {
  readonly moves: Solution;
  readonly lowerBound: number;
}

/** A position's place on a route. */
interface Entry {
  readonly moves: Solution;
  readonly index: number;
  readonly lowerBound: number;
}

/** A route is indexed only this far at once, in moves times cells, so that no call holds the thread for long. */
const CELLS_AT_ONCE = 100_000;
const MOST_ENTRIES = 50_000;
/** Entries keep their routes in memory. */
const MOST_MOVES = 2_000_000;

/**
 * The shortest known way to the goal from each position that a route passes, for one puzzle at a time.
 *
 * Solving afresh for each hint could go round in circles, since answers are not optimal. Here a position's move always
 * leads to one with fewer moves left, so following hints ends at the goal.
 */
export class RouteCache {
  #entries = new Map<number, Entry>();
  /** When the cache is full, the entries so far move here, and those that were here are forgotten. */
  #older = new Map<number, Entry>();
  #heldMoves = 0;
  #puzzle = "";

  /** Records a route, which must solve `board`. A board of another puzzle empties the cache. */
  learn(board: Board, { moves, lowerBound }: Route): void {
    const puzzle = puzzleNameOf(board);
    const isOther = puzzle !== this.#puzzle;
    if (isOther || this.#entries.size > MOST_ENTRIES || this.#heldMoves > MOST_MOVES) {
      this.#older = isOther ? new Map() : this.#entries;
      this.#entries = new Map();
      this.#heldMoves = 0;
      this.#puzzle = puzzle;
    }
    this.#heldMoves += moves.length;
    for (const [index, position] of [...positionsAlong(board, moves)].entries()) {
      const key = keyOf(position);
      const known = this.#entry(key);
      const isNoLonger = !known || moves.length - index <= known.moves.length - known.index;
      const bound = Math.max(lowerBound - index, known?.lowerBound ?? 0);
      this.#entries.set(key, { ...(isNoLonger ? { moves, index } : known), lowerBound: bound });
    }
  }

  /** The shortest known route from `board`, if there is one. */
  recall(board: Board): Route | undefined {
    const known = this.covers(board) && this.#entry(keyOf(board));
    if (!known) return undefined;
    const route = { moves: known.moves.slice(known.index), lowerBound: known.lowerBound };
    // Two positions may share a key.
    if (replay(board, route.moves).fault) return undefined;
    const next = route.moves.length > 0 && this.#entries.get(keyOf(slide(board, route.moves[0])));
    if (!next || known.index > horizonOf(board) / 2) this.learn(board, route);
    return route;
  }

  /** Whether the cache holds this board's puzzle. */
  covers(board: Board): boolean {
    return this.#puzzle === puzzleNameOf(board);
  }

  #entry(key: number): Entry | undefined {
    return this.#entries.get(key) ?? this.#older.get(key);
  }
}

/** The board, and the positions after each of the first moves: all of them, unless the board is large. */
export function* positionsAlong(board: Board, moves: Solution): Generator<Board, void, void> {
  let position = board;
  yield position;
  for (const move of moves.slice(0, horizonOf(board))) {
    position = slide(position, move);
    yield position;
  }
}

/** Whether those positions include `other`. */
export function passes(board: Board, moves: Solution, other: Board): boolean {
  for (const { tiles } of positionsAlong(board, moves)) {
    if (tiles.every((tile, cell) => tile === other.tiles[cell])) return true;
  }
  return false;
}

/** The same text for all positions of one size, metric and goal. */
export function puzzleNameOf(board: Board): string {
  return `${metricOf(board)} ${board.width} ${goalOf(board).tiles}`;
}

function horizonOf({ tiles }: Board): number {
  return Math.ceil(CELLS_AT_ONCE / tiles.length);
}
