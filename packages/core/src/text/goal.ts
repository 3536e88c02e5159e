import { ANY, BLANK } from "../puzzle/board.ts";
import { BoardError, malformed } from "../puzzle/errors.ts";
import { GOAL_NAMES } from "../puzzle/goals.ts";
import { count, namesOf, place, type WrittenBoard } from "../puzzle/naming.ts";
import { GOAL_CHOICES, withRules } from "../puzzle/rules.ts";
import { isStageName } from "../puzzle/stages.ts";
import { readingsOf } from "./boards/forms.ts";
import { notesOn } from "./boards/messages.ts";
import { readBoard } from "./boards/titles.ts";
import type { ReadOptions } from "./read-options.ts";
import { isBlankMark, numberOf } from "./scan/cells.ts";
import { type Line, linesOf } from "./scan/lines.ts";
import { quote } from "./text.ts";

type GoalOptions = Pick<ReadOptions, "blank" | "onNote">;

const badGoal = (message: string): BoardError => malformed(message, { reason: "bad-goal" });
/** A row of stars alone would be taken for a frame. */
const stageLines = (text: string): Line[] => linesOf(text.replaceAll("*", "?"), {});

/** With two or more of `?` and `*`, a goal's text is a stage. One alone may stand for the blank. */
export function countFreeMarks(text: string): number {
  return `${stageLines(text).map(({ cells }) => cells)}`.split("?").length - 1;
}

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
  if (/^[a-z]+:\w*$/.test(word) || (/^[a-z-]+$/.test(word) && word.length !== board.tiles.length))
    throw badGoal(`the goal ${quote(goal)} is not a board, nor one of ${GOAL_CHOICES}`);
  try {
    return withGoalOn(board, linesOf(goal, { blank: options.blank, size: board }), options);
  } catch (error) {
    if (!(error instanceof BoardError) || countFreeMarks(goal) === 0) throw error;
    return withStage(board, stageLines(word), options.blank?.toLowerCase());
  }
}

/** The board with the goal that these lines hold. */
export function withGoalOn(board: WrittenBoard, lines: readonly Line[], { blank, onNote }: GoalOptions): WrittenBoard {
  if (lines.length === 0) throw badGoal("the goal is empty");
  // The board settles the goal's size. The goal may mark its blank as the board does, or in the usual ways.
  const blocks = [{ size: board, blank, previous: {} }, { size: board }, { blank }].map((it) => readBoard(lines, it));
  const { board: goal, tiles, titles, error } = blocks.find((block) => block.board) ?? blocks[0];
  if (!goal)
    throw new BoardError(error.code, `in the goal, ${error.message}`, { reason: "bad-goal", place: error.place });
  const [ours, theirs] = [board, goal].map((it) => (it.countsFromZero ? "numbers from 0" : it.symbols));
  if (ours !== theirs) throw badGoal(`the goal has other tiles: the board has ${ours} where the goal has ${theirs}`);
  const aimed = withRules(board, { goal });
  for (const note of notesOn(tiles, titles)) onNote?.(`in the goal, ${note}`);
  return aimed;
}

/** A stage has only some of the tiles, so the board settles what each of its cells means. */
function withStage(board: WrittenBoard, lines: readonly Line[], blank?: string): WrittenBoard {
  const [nearest] = readingsOf(lines, { size: board }).sort((a, b) => a.misfit - b.misfit);
  const [cells, due] = [nearest?.grid.flat() ?? [], board.tiles.length];
  if (cells.length !== due) throw badGoal(`the goal has ${count(cells.length, "cell")}, but the board has ${due}`);
  const labels = new Map(namesOf(board).map((name, cell) => [name, board.tiles[cell]]));
  const goal = cells.map((word, cell) => {
    const label = word === blank ? BLANK : word === "?" ? ANY : (labels.get(word) ?? labels.get(`${numberOf(word)}`));
    if (label !== undefined) return label;
    if (isBlankMark(word) || word === "0" || (board.symbols === "numbers" && word === "x")) return BLANK;
    throw badGoal(`the goal has ${quote(word)} at ${place(cell, board.width)}, and the board has no such tile`);
  });
  return withRules(board, { goal });
}
