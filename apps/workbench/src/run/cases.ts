import {
  formatBoard,
  goalNameOf,
  goalOf,
  isContest,
  parseBoard,
  stageNameOf,
  type WrittenBoard,
  withRules,
} from "@slidewise/core";
import { naturalOrder } from "./collections.ts";
import type { Case } from "./format.ts";

export type StoredPuzzle = Pick<Case, "board" | "metric" | "goal">;

/** What solvers are ranked by. Only the contest has a score. */
export type Measure = "score" | "moves";

const parsed = new WeakMap<StoredPuzzle, WrittenBoard>();

export function storedPuzzle(board: WrittenBoard): StoredPuzzle {
  return {
    board: formatBoard(board),
    metric: board.metric,
    goal: board.goal && (goalNameOf(board) ?? [...board.goal]),
  };
}

/** Equal for the same start, goal and metric. */
export function puzzleKeyOf({ board, metric, goal }: StoredPuzzle): string {
  return JSON.stringify([board, metric, goal]);
}

/** The board of a case, with its rules. */
export function boardOf(puzzle: StoredPuzzle): WrittenBoard {
  const { board: text, metric, goal } = puzzle;
  const board = parsed.get(puzzle) ?? withRules(parseBoard(text, { size: statedSize(text) }), { metric, goal });
  parsed.set(puzzle, board);
  return board;
}

/** Without it, the size line of a numbered board two tiles wide could be one of its rows. */
function statedSize(text: string): { height: number; width: number } | undefined {
  const [, height, width] = /^(\d+) (\d+)\s/.exec(text) ?? [];
  return height ? { height: Number(height), width: Number(width) } : undefined;
}

/** The goal as `--goal` takes it: its name, or else the board on one line. */
export function goalText(board: WrittenBoard): string {
  const solved: WrittenBoard = { ...board, tiles: goalOf(board).tiles };
  return goalNameOf(board) ?? stageNameOf(board) ?? formatBoard(solved).trim().split("\n").slice(1).join("/");
}

export function shapeOf(puzzle: StoredPuzzle): string {
  const { height, width } = boardOf(puzzle);
  return `${height}x${width}`;
}

export function measureOf(cases: readonly Case[]): Measure {
  return cases.every((record) => isContest(boardOf(record))) ? "score" : "moves";
}

/** Cases are saved as they end, which is no order to read them in. */
export function inOrder(cases: readonly Case[]): Case[] {
  return cases.toSorted((a, b) => naturalOrder(a.name, b.name) || naturalOrder(a.solver, b.solver));
}
