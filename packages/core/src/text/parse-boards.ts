import { BoardError, malformed } from "../puzzle/errors.ts";
import type { WrittenBoard } from "../puzzle/naming.ts";
import { withRules } from "../puzzle/rules.ts";
import type { Block } from "./boards/choose.ts";
import { notesOn } from "./boards/messages.ts";
import { decodeStream, decodeText } from "./decode.ts";
import { withGoal, withGoalOn } from "./goal.ts";
import { blocksIn } from "./lists/blocks.ts";
import type { ReadOptions } from "./read-options.ts";
import { type Flow, takeFrom } from "./scan/flow.ts";
import { linesIn } from "./scan/lines.ts";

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
  for (const entry of entriesOf(blocksIn(linesIn([decodeText(input)], options)))) if (entry) yield entry;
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
    for (const entry of entriesOf(blocksIn(linesIn(pieces(), options)))) {
      if (entry) yield entry;
      else piece = await texts.next();
    }
  } finally {
    await texts.return(undefined);
  }
}

/** At least one entry. Where the goal is `next`, each takes two blocks. */
export function* entriesOf(blocks: Flow<Block>): Flow<ListedBoard> {
  let index = 0;
  yield* takeFrom(blocks, (waiting, ended) => {
    const isWaiting = waiting.length === 1 && waiting[0].lines[0].options.goal === "next" && !ended;
    return isWaiting ? undefined : [entryOf(++index, waiting.splice(0))];
  });
  const error = malformed('the input is empty: a board looks like "2 3 hot _at"', { reason: "empty" });
  if (index === 0) yield { index: 1, line: 1, error, notes: [] };
}

function entryOf(index: number, [block, next]: readonly Block[]): ListedBoard {
  const [{ number: line, options }] = block.lines;
  if (!block.board) return { index, line, error: block.error, notes: [] };
  const [{ goal, metric, blank }, notes] = [options, notesOn(block.tiles, block.titles)];
  const noting = { blank, onNote: (note: string) => notes.push(note) };
  try {
    let board = metric === undefined ? block.board : withRules(block.board, { metric });
    if (goal === "next" && !next) throw malformed("no second board follows to be the goal", { reason: "bad-goal" });
    if (goal !== undefined) board = next ? withGoalOn(board, next.lines, noting) : withGoal(board, goal, noting);
    return { index, line, board, reference: block.tiles.reference ?? next?.tiles?.reference, notes };
  } catch (error) {
    if (error instanceof BoardError) return { index, line, error, notes: [] };
    throw error;
  }
}
