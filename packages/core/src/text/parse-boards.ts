import { BoardError, malformed } from "../puzzle/errors.ts";
import { type Block, notesOf } from "./boards/read-board.ts";
import { decodeStream, decodeText } from "./decode.ts";
import type { WrittenBoard } from "./format-board.ts";
import { withGoalOn, withOptions } from "./goal.ts";
import { linesIn } from "./lines.ts";
import { blocksIn } from "./lists/blocks.ts";
import type { ReadOptions } from "./read-options.ts";
import type { Flow } from "./scan/flow.ts";

/** One board of a list, or why it could not be read. */
export type ListedBoard = {
  /** Its place in the list, from 1. */
  readonly index: number;
  /** The line that it begins on, from 1. */
  readonly line: number;
  /** The length that the list gives for its answer. */
  readonly reference?: number;
  /** Each guess, and what was read but looks like a slip. */
  readonly notes: readonly string[];
} & (
  | { readonly board: WrittenBoard; readonly error?: undefined }
  | { readonly board?: undefined; readonly error: BoardError }
);

/**
 * `for (const { line, board, error } of parseBoards(text)) …` reads a board a line, boards parted by empty lines, or a
 * count and then that many boards. A bad board is an entry with an `error`, and the rest still come.
 */
export function* parseBoards(input: string | Uint8Array, options: ReadOptions = {}): Generator<ListedBoard> {
  for (const entry of entriesIn([decodeText(input)], options)) if (entry) yield entry;
}

/** `parseBoards` for a stream of any length, in constant memory. */
export async function* streamBoards(
  chunks: AsyncIterable<Uint8Array>,
  options: ReadOptions = {},
): AsyncGenerator<ListedBoard> {
  const texts = decodeStream(chunks);
  let piece = await texts.next();
  function* pieces(): Flow<string> {
    while (!piece.done) yield* [piece.value, undefined];
  }
  try {
    for (const entry of entriesIn(pieces(), options)) {
      if (entry) yield entry;
      else piece = await texts.next();
    }
  } finally {
    await texts.return(undefined);
  }
}

export function emptyInput(): BoardError {
  return malformed('the input is empty: a board looks like "2 3 hot _at"', { reason: "empty" });
}

function* entriesIn(pieces: Flow<string>, options: ReadOptions): Flow<ListedBoard> {
  let index = 0;
  let start: Block | undefined;
  for (const block of blocksIn(linesIn(pieces, options))) {
    if (block && !start && block.lines[0].options.goal === "next") start = block;
    else {
      yield block && entryOf(++index, start ?? block, start && block);
      if (block) start = undefined;
    }
  }
  if (start) yield entryOf(++index, start);
  if (index === 0) yield { index: 1, line: 1, error: emptyInput(), notes: [] };
}

function entryOf(index: number, block: Block, goal?: Block): ListedBoard {
  const [{ number: line, options }] = block.lines;
  const notes = notesOf(block);
  const noting = { ...options, onNote: (note: string) => notes.push(note) };
  try {
    if (!block.board) throw block.error;
    if (options.goal === "next" && !goal)
      throw malformed("no second board follows to be the goal", { reason: "bad-goal" });
    const board = withOptions(goal ? withGoalOn(block.board, goal.lines, noting) : block.board, noting);
    return { index, line, board, reference: block.tiles.reference ?? goal?.tiles?.reference, notes };
  } catch (error) {
    if (error instanceof BoardError) return { index, line, error, notes: [] };
    throw error;
  }
}
