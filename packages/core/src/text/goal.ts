import { BoardError, malformed } from "../puzzle/errors.ts";
import { GOAL_NAMES } from "../puzzle/goals.ts";
import { GOAL_CHOICES, withRules } from "../puzzle/rules.ts";
import { isStageName } from "../puzzle/stages.ts";
import { notesOf, readBoard } from "./boards/read-board.ts";
import type { WrittenBoard } from "./format-board.ts";
import { linesOf } from "./lines.ts";
import type { ReadOptions } from "./read-options.ts";
import type { Line } from "./scan/line.ts";
import { countFreeMarks, withStage } from "./stage.ts";
import { quote } from "./text.ts";

type GoalOptions = Pick<ReadOptions, "blank" | "onNote">;

const badGoal = (message: string): BoardError => malformed(message, { reason: "bad-goal" });

/**
 * `withGoal(board, "spiral")` and `withGoal(board, "tt_/oha")` give the board that goal, and `"rows:1"` or
 * `"ah?/???"` that stage.
 *
 * Throws a `BoardError` for a goal that is malformed, or has another size or other tiles.
 */
export function withGoal(board: WrittenBoard, goal: string, options: GoalOptions = {}): WrittenBoard {
  const word = goal.trim().toLowerCase();
  const name = isStageName(word) ? word : GOAL_NAMES.find((known) => known === word);
  if (name) return withRules(board, { goal: name });
  const marks = countFreeMarks(goal);
  if (marks > 1) return withStage(board, goal, options.blank);
  try {
    return withWrittenGoal(board, goal, options);
  } catch (error) {
    // A lone mark may stand for the blank, in any form that a board can have.
    if (marks === 0 || !(error instanceof BoardError)) throw error;
    return withStage(board, goal, options.blank);
  }
}

function withWrittenGoal(board: WrittenBoard, goal: string, options: GoalOptions): WrittenBoard {
  const lines = linesOf(goal, { blank: options.blank, size: { height: board.height, width: board.width } });
  if (lines.length === 0) throw badGoal("the goal is empty");
  if (/^[a-z]+:\w*$/i.test(goal) || (/^[a-z-]+$/i.test(goal) && goal.length !== board.tiles.length)) {
    throw badGoal(`the goal ${quote(goal)} is not a board, nor one of ${GOAL_CHOICES}`);
  }
  return withGoalOn(board, lines, options);
}

/** The board with the goal that these lines hold. */
function withGoalOn(board: WrittenBoard, lines: readonly Line[], { blank, onNote }: GoalOptions): WrittenBoard {
  // The board settles the goal's size. The goal may mark its blank as the board does, or in the usual ways.
  const size = { height: board.height, width: board.width };
  const first = readBoard(lines, { size, blank, previous: {} });
  const block = first.board ? first : [{ size }, { blank }].map((it) => readBoard(lines, it)).find((it) => it.board);
  if (!block?.board) {
    const { code, message, place } = first.error as BoardError;
    throw new BoardError(code, `in the goal, ${message}`, { reason: "bad-goal", place });
  }
  const goal = block.board;
  const differs = (how: string): BoardError => badGoal(`the goal has other tiles than the board: ${how}`);
  if (board.symbols !== goal.symbols)
    throw differs(`the board has ${board.symbols} where the goal has ${goal.symbols}`);
  if (board.countsFromZero !== goal.countsFromZero) {
    throw differs(`only the ${board.countsFromZero ? "board" : "goal"} has a tile 0`);
  }
  const aimed = withRules(board, { goal });
  for (const note of notesOf(block)) onNote?.(`in the goal, ${note}`);
  return aimed;
}

/** The board under the options' metric and goal. A goal that is `next` is on the `next` lines. */
export function withOptions(board: WrittenBoard, options: ReadOptions, next?: readonly Line[]): WrittenBoard {
  const { goal, metric } = options;
  const measured = metric === undefined ? board : withRules(board, { metric });
  if (next) return withGoalOn(measured, next, options);
  if (goal === "next") throw badGoal("no second board follows to be the goal");
  return goal === undefined ? measured : withGoal(measured, goal, options);
}
