// Goals in which some cells do not count.
import { ANY, BLANK, type Board, goalOf, sameTiles, sortedTiles } from "./board.ts";
import { malformed } from "./errors.ts";
import { count } from "./naming.ts";
import { surplusOf } from "./validate.ts";

export const STAGE_KINDS = ["rows", "columns", "fringe"] as const;

/** The first N rows of the sorted goal, its first N columns, or both. */
export type StageName = `${(typeof STAGE_KINDS)[number]}:${number}`;

export function isStageName(text: string): text is StageName {
  return /^(?:rows|columns|fringe):\d+$/.test(text);
}

/** Whether the goal has cells that do not count. */
export function isStage({ goal }: Pick<Board, "goal">): boolean {
  return goal?.includes(ANY) === true;
}

/** Throws a `BoardError` if the board has too few lines. */
export function namedStage({ height, width, tiles }: Board, name: StageName): number[] {
  const [kind, amount] = name.split(":");
  const [rows, columns] = [kind === "columns" ? 0 : Number(amount), kind === "rows" ? 0 : Number(amount)];
  if (Number(amount) < 1 || rows > height || columns > width) {
    const size = `${count(height, "row")} and ${count(width, "column")}`;
    throw malformed(`there is no stage ${name}: it counts from 1, and the board has ${size}`, { reason: "bad-goal" });
  }
  return sortedTiles(tiles).map((tile, cell) => (cell < rows * width || cell % width < columns ? tile : ANY));
}

/** The name of the board's stage, or `undefined` if its goal is whole or has none. */
export function stageNameOf(board: Board): StageName | undefined {
  const { height, width, goal } = board;
  if (!goal || !isStage(board)) return undefined;
  const sides = { rows: height, columns: width, fringe: Math.min(height, width) };
  return STAGE_KINDS.flatMap((kind) =>
    Array.from({ length: sides[kind] - 1 }, (_, index): StageName => `${kind}:${index + 1}`),
  ).find((name) => sameTiles(goal, namedStage(board, name)));
}

/** What the goal does not ask for: tiles in ascending order, and then the blank if it is free. */
export function leftoversOf(board: Board): number[] {
  const leftovers = surplusOf(board.tiles, goalOf(board).tiles);
  return leftovers[0] === BLANK ? [...leftovers.slice(1), BLANK] : leftovers;
}

/** The goal with these tiles in the cells that do not count, in order. */
export function filledWith(goal: readonly number[], leftovers: readonly number[]): number[] {
  let next = 0;
  return goal.map((tile) => (tile === ANY ? leftovers[next++] : tile));
}

/** A position that meets the goal. It is `goalOf(board)`, but for a stage, whose free cells get what is left, sorted. */
export function solvedOf(board: Board): Board {
  const goal = goalOf(board);
  return isStage(board) ? { ...goal, tiles: filledWith(goal.tiles, leftoversOf(board)) } : goal;
}

/** The same puzzle, in which all the labels that the goal does not name have become one. */
export function withFiller(board: Board): Board {
  const named = new Set([BLANK, ...goalOf(board).tiles]);
  const filler = Math.max(...board.tiles.filter((tile) => !named.has(tile)));
  return { ...board, tiles: board.tiles.map((tile) => (named.has(tile) ? tile : filler)) };
}
