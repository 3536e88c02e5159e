import { type BoardError, malformed } from "../puzzle/errors.ts";
import { type Block, readBoard, severalBoards } from "./boards/read-board.ts";
import { decodeText } from "./decode.ts";
import type { WrittenBoard } from "./format-board.ts";
import { linesOf } from "./lines.ts";
import { blocksIn } from "./lists/blocks.ts";
import { entriesOf, type ListedBoard } from "./parse-boards.ts";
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
  const lines = linesOf(decodeText(input.slice(0, MAX_BOARD_TEXT)), options);
  if (input.length > MAX_BOARD_TEXT) throw listError(lines) ?? tooLong();
  const [{ board, error, notes }, more] = entriesOn(lines);
  if (!board) throw (isPaired(lines) ? undefined : listError(lines)) ?? error;
  if (more?.board) throw severalBoards(" with their goals", true);
  if (more) throw malformed(`line ${more.line} is left over after the board and its goal: ${more.error.message}`);
  for (const note of notes) options.onNote?.(note);
  return board;
}

const isPaired = ([first]: readonly Line[]): boolean => first?.options.goal === "next";

/** The lines as one board, or as a board and its goal. A second entry is what is left over. */
export function entriesOn(lines: readonly Line[]): [ListedBoard, ListedBoard?] {
  const [first, more] = entriesOf(lines.length === 0 || isPaired(lines) ? blocksIn(lines) : [readBoard(lines)]);
  return [first as ListedBoard, more];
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
