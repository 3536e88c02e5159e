import { ANY, BLANK, type Board, type Metric } from "./board.ts";
import { BoardError, malformed } from "./errors.ts";
import { count, place, rowsOf } from "./naming.ts";

export const MIN_SIDE = 2;
export const MAX_SIDE = 32;
export const METRICS: readonly Metric[] = ["slides", "tiles"];

export function isSide(side: number): boolean {
  return Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE;
}

export function sizeError(height: number, width: number): BoardError | undefined {
  if (isSide(height) && isSide(width)) return undefined;
  const code = Math.max(height, width) > MAX_SIDE ? "oversize" : "malformed";
  return new BoardError(code, `the board is ${height}x${width}, but each side must be ${MIN_SIDE} to ${MAX_SIDE}`);
}

export function assertSize(height: number, width: number): void {
  const error = sizeError(height, width);
  if (error) throw error;
}

export function assertWellFormed(board: Board): void {
  assertSize(board.height, board.width);
  const message = malformationOf(board);
  if (message) throw malformed(message);
}

/** What is wrong with the tiles of a board whose size is right. */
export function malformationOf({ height, width, tiles }: Board): string | undefined {
  if (tiles?.length !== height * width) {
    return `a ${height}x${width} board has ${height * width} cells, not ${tiles?.length ?? 0}`;
  }
  const odd = tiles.findIndex((tile) => !Number.isSafeInteger(tile) || tile < 0);
  if (odd >= 0) return `the tile at ${place(odd, width)} is not a whole number from 0 to 2^53 - 1`;
  const blanks = [...tiles.keys()].filter((cell) => tiles[cell] === BLANK);
  if (blanks.length === 0) return "the board has no blank: write one cell as _ (or as 0 among numbers)";
  if (blanks.length === 1) return undefined;
  const places = blanks.slice(0, 4).map((cell) => place(cell, width));
  const more = blanks.length > places.length ? " and more" : "";
  return `the board has ${count(blanks.length, "blank")} and needs one: at ${places.join(" and at ")}${more}`;
}

/** Apart from `assertWellFormed`, so that a program that reads only the contest's boards does not carry it. */
export function assertRules(board: Board): void {
  const { tiles, goal, metric } = board;
  if (metric !== undefined && !METRICS.includes(metric)) {
    throw malformed(`there is no metric named ${JSON.stringify(metric)}: choose from ${METRICS.join(", ")}`);
  }
  if (goal === undefined) return;
  if (!Array.isArray(goal) || !goal.every((tile) => Number.isSafeInteger(tile) && tile >= ANY)) {
    throw malformed("a board's goal must be a list of its tiles: withRules makes one from a name");
  }
  if (goal.length !== tiles.length) {
    throw malformed(`the goal has ${count(goal.length, "cell")}, but the board has ${tiles.length}`);
  }
  const onlyGoal = surplusOf(goal, tiles).filter((tile) => tile !== ANY);
  if (onlyGoal.length === 0) return;
  const onlyBoard = goal.includes(ANY) ? [] : surplusOf(tiles, goal);
  const names = rowsOf({
    ...board,
    height: onlyBoard.length + onlyGoal.length,
    width: 1,
    tiles: [...onlyBoard, ...onlyGoal, ...tiles],
  });
  const list = (some: string[]): string =>
    some.slice(0, 8).join(", ") + (some.length > 8 ? ` and ${some.length - 8} more` : "");
  if (onlyBoard.length === 0) throw malformed(`the goal asks for more than the board has: ${list(names)}`);
  throw malformed(
    `the goal has other tiles than the board: the board has ${list(names.slice(0, onlyBoard.length))} ` +
      `where the goal has ${list(names.slice(onlyBoard.length))}`,
  );
}

/** What is left of `tiles` when each of `others` has been taken out once. */
export function surplusOf(tiles: readonly number[], others: readonly number[]): number[] {
  const unmatched = new Map<number, number>();
  for (const tile of others) unmatched.set(tile, (unmatched.get(tile) ?? 0) + 1);
  const surplus = tiles.filter((tile) => {
    const left = unmatched.get(tile) ?? 0;
    unmatched.set(tile, left - 1);
    return left <= 0;
  });
  return surplus.sort((a, b) => a - b);
}
