import {
  GOAL_NAMES,
  goalNameOf,
  goalOf,
  isStageName,
  type Metric,
  metricOf,
  parseBoard,
  stageNameOf,
  type WrittenBoard,
  withGoal,
  withRules,
} from "@slidewise/core";
import { rowsOfNames } from "../model/tile-name.ts";

/** `hot-_at`, or `1.2-_.3`. */
function writeTiles(board: WrittenBoard): string {
  return rowsOfNames(board)
    .map((row) => row.join(board.symbols === "letters" ? "" : "."))
    .join("-");
}

export function readTiles(text: string): WrittenBoard {
  // As JSON rows, no two numbers can be mistaken for a size.
  const rows = JSON.stringify(text.split("-").map((row) => row.split(text.includes(".") ? "." : "")));
  // Beside a `_`, 0 is a tile.
  return parseBoard(rows, { blank: text.includes("_") ? "_" : undefined });
}

/** The fields of a board and its rules, each name after `prefix`. The contest's rules are left out. */
export function boardFields(board: WrittenBoard, prefix = ""): Record<string, string | undefined> {
  return {
    [`${prefix}board`]: writeTiles(board),
    [`${prefix}goal`]:
      board.goal && (goalNameOf(board) ?? stageNameOf(board) ?? writeTiles({ ...board, tiles: goalOf(board).tiles })),
    [`${prefix}metric`]: board.metric && metricOf(board),
  };
}

export function readBoard(fields: URLSearchParams, prefix = ""): WrittenBoard {
  const goal = fields.get(`${prefix}goal`);
  // `withRules` refuses any other text.
  const metric = (fields.get(`${prefix}metric`) ?? undefined) as Metric | undefined;
  const board = withRules(readTiles(fields.get(`${prefix}board`) ?? ""), { metric });
  if (goal === null) return board;
  if (isStageName(goal) || goal.includes("?")) return withGoal(board, goal.replace(/[-.]/g, " "));
  return withRules(board, { goal: GOAL_NAMES.find((name) => name === goal) ?? readTiles(goal) });
}
