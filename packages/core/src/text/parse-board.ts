import { BoardError, malformed } from "../puzzle/errors.ts";
import { type Block, notesOf, readBoard, severalBoards } from "./boards/read-board.ts";
import { decodeText } from "./decode.ts";
import type { WrittenBoard } from "./format-board.ts";
import { withOptions } from "./goal.ts";
import { linesOf } from "./lines.ts";
import { blocksIn } from "./lists/blocks.ts";
import { emptyInput, parseBoards } from "./parse-boards.ts";
import type { ReadOptions } from "./read-options.ts";
import type { Line } from "./scan/line.ts";
import { MAX_BOARD_TEXT, tooLong } from "./scan/sources.ts";

/** This many boards, good or bad, show whether a text is a list. */
const ENOUGH_BOARDS = 4;

/**
 * `parseBoard("2 3 hot _at")`, `parseBoard("1 2 3/4 0 5")` and `parseBoard("[[1,2],[0,3]]")` each give a board.
 *
 * Bytes are UTF-8, or UTF-16 with a byte order mark. Throws a `BoardError` for a malformed, ambiguous or oversize
 * board, and for several boards. The board may still be unsolvable: see `assertSolvable`.
 */
export function parseBoard(input: string | Uint8Array, options: ReadOptions = {}): WrittenBoard {
  const text = decodeText(input.slice(0, MAX_BOARD_TEXT));
  const read = input.length > MAX_BOARD_TEXT ? tooLong() : boardOrError(text, options);
  if (read instanceof BoardError) throw listError(linesOf(text, options)) ?? read;
  return read;
}

/** It throws only for the goal. */
export function boardOrError(text: string, options: ReadOptions): WrittenBoard | BoardError {
  const lines = linesOf(text, options);
  if (lines.length === 0) return emptyInput();
  const rules = lines[0].options;
  if (rules.goal === "next") return boardBeforeGoal(text, options);
  const block = readBoard(lines);
  for (const note of notesOf(block)) options.onNote?.(note);
  return block.board ? withOptions(block.board, rules) : block.error;
}

function boardBeforeGoal(text: string, options: ReadOptions): WrittenBoard {
  const [first, second] = parseBoards(text, options);
  if (!first.board) throw first.error;
  const each = { reason: "several-boards", remedies: [{ option: "each", to: "take them all" }] } as const;
  if (second?.board) throw malformed("there are several boards with their goals", each);
  if (second) throw malformed(`line ${second.line} is left over after the board and its goal: ${second.error.message}`);
  for (const note of first.notes) options.onNote?.(note);
  return first.board;
}

/** Why the lines are not one board, if it is that more follows a whole one. */
function listError(lines: readonly Line[]): BoardError | undefined {
  const blocks: Block[] = [];
  for (const block of blocksIn(lines)) if (block && blocks.push(block) === ENOUGH_BOARDS) break;
  const [good, bad] = [blocks.filter(({ board }) => board), blocks.find(({ error }) => error)];
  if (good.length > 1) return severalBoards();
  const isApart = good[0]?.lines.length === 1 || blocks[1]?.lines[0].parted;
  if (good.length === 0 || !bad?.error || !isApart) return undefined;
  return severalBoards(`, and the one at line ${bad.lines[0].number} is bad: ${bad.error.message}`);
}
