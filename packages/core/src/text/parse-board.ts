import { malformed } from "../puzzle/errors.ts";
import type { WrittenBoard } from "../puzzle/naming.ts";
import type { Block } from "./boards/choose.ts";
import { severalBoards } from "./boards/messages.ts";
import { isNear } from "./boards/tiles.ts";
import { readBoard } from "./boards/titles.ts";
import { decodeText } from "./decode.ts";
import { blocksIn } from "./lists/blocks.ts";
import { entriesOf, type ListedBoard } from "./parse-boards.ts";
import type { ReadOptions } from "./read-options.ts";
import { type Line, linesOf } from "./scan/lines.ts";
import { MAX_BOARD_TEXT, tooLong } from "./scan/sources.ts";

/**
 * `parseBoard("2 3 hot _at")`, `parseBoard("1 2 3/4 0 5")` and `parseBoard("[[1,2],[0,3]]")` each give a board.
 *
 * Bytes are UTF-8, or UTF-16 with a byte order mark. Throws a `BoardError` for a malformed, ambiguous or oversize
 * board, and for several boards. The board may still be unsolvable: see `assertSolvable`.
 */
export function parseBoard(input: string | Uint8Array, options: ReadOptions = {}): WrittenBoard {
  const lines = linesOf(decodeText(input.slice(0, MAX_BOARD_TEXT)), options);
  const [{ board, error, notes }, more] = entriesOn(lines, oneBoard);
  if (input.length > MAX_BOARD_TEXT && error?.reason !== "several-boards") throw tooLong();
  if (!board) throw error;
  if (more?.board) throw severalBoards(" with their goals", true);
  if (more) throw malformed(`line ${more.line} is left over after the board and its goal: ${more.error.message}`);
  for (const note of notes) options.onNote?.(note);
  return board;
}

/** The lines as one board, or as a board and its goal. A second entry is what is left over. */
export function entriesOn(lines: readonly Line[], read = readBoard): [ListedBoard, ListedBoard?] {
  const isOne = lines.length > 0 && lines[0].options.goal !== "next";
  const [first, more] = entriesOf(isOne ? [read(lines)] : blocksIn(lines));
  return [first as ListedBoard, more];
}

/** The lines as one board, unless as a list they are two good boards, or a good one that stands apart from a bad one. */
function oneBoard(lines: readonly Line[]): Block {
  const one = readBoard(lines);
  if (isNear(one.tiles) || one.board?.symbols === "letters") return one;
  const blocks: Block[] = [];
  // A few boards, good or bad, show whether a text is a list.
  for (const block of blocksIn(lines)) if (block && blocks.push(block) === 4) break;
  const [good, bad] = [blocks.filter(({ board }) => board), blocks.find(({ error }) => error)];
  const isApart = one.board || good[0]?.lines.length === 1 || blocks[1]?.lines[0].parted;
  if (good.length < 2 && !(good[0] && bad && isApart)) return one;
  const why = good.length < 2 ? `, and the one at line ${bad?.lines[0].number} is bad: ${bad?.error?.message}` : "";
  return { lines, titles: [], error: severalBoards(why) };
}
