import type { WrittenBoard } from "../puzzle/naming.ts";
import { isWay, wordsOf } from "./answers/reading.ts";
import { decodeText } from "./decode.ts";
import type { AnswerFormat } from "./format-moves.ts";
import { entriesOn, parseBoard } from "./parse-board.ts";
import type { ListedBoard } from "./parse-boards.ts";
import type { ReadOptions } from "./read-options.ts";
import { movesIn, replayAnswer } from "./replay-answer.ts";
import { isInteger } from "./scan/cells.ts";
import { linesOf } from "./scan/lines.ts";

export interface Paste {
  readonly board: WrittenBoard;
  readonly answer?: string;
  /** The answer's format, where its look does not tell `replayAnswer`. */
  readonly format?: AnswerFormat;
}

/** A board and its goal end within this many lines, and a board of letters on one line within as many words. */
const MOST_CUTS = 140;
/** An answer is tried as it looks, and then in these formats. Letters as labels could not be told from a row. */
const FORMATS = [undefined, "blank", "labels"] as const;

/** Whether the text has an answer's form, whatever the board: directions, a count and its clicks, or `solve`'s JSON. */
export function looksLikeAnswer(text: string): boolean {
  const words = wordsOf(movesIn(text));
  const isCounted = /^\s*\d+\s*[\r\n]/.test(text) || !/[\r\n/]/.test(text.trim());
  const isClicks = isCounted && words.length === 2 * Number(words[0]) + 1 && words.every(isInteger);
  const ways = words.slice(isInteger(words[0]) ? 1 : 0);
  return isClicks || (ways.length > 0 && ways.every((word) => isWay(word.replace(/^\d+/, ""))));
}

/**
 * `parseBoardAndAnswer("2 3 hot _at\nL2DR2UL2")` tells a board from the answer that may follow it.
 *
 * The answer is its text, and may be invalid. Throws as `parseBoard` does.
 */
export function parseBoardAndAnswer(input: string | Uint8Array, options: ReadOptions = {}): Paste {
  const text = decodeText(input);
  const [cut, format] = answerIn(text, options);
  const board = parseBoard(text.slice(0, cut), options);
  return cut === undefined ? { board } : { board, answer: text.slice(cut).trim(), ...(format && { format }) };
}

/** Where the first answer that holds begins, or else the first that is flawed. It follows a line, or in one line a space. */
function answerIn(text: string, options: ReadOptions): [cut?: number, format?: AnswerFormat] {
  const entryIn = (part: string): Partial<ListedBoard> => {
    const [entry, more] = entriesOn(linesOf(part, options));
    return more ? {} : entry;
  };
  const [whole, body] = [entryIn(text), text.trimEnd()];
  if (whole.board && whole.notes?.length === 0) return [];
  const breaks = [...body.slice(0, 2 ** 15).matchAll(/[\r\n]/.test(body.trimStart()) ? /[\r\n]+/g : /\s+/g)];
  let flawed: number | undefined;
  for (const { index: cut } of [...breaks.slice(0, MOST_CUTS), ...breaks.slice(MOST_CUTS).slice(-1)]) {
    const [head, rest] = [text.slice(0, cut), text.slice(cut).trim()];
    const { board, notes } = entryIn(head);
    if (!board || (whole.board && whole.board.tiles.length > board.tiles.length)) continue;
    const isApart = standsApart(rest, head, board);
    // After a standard set, a further row would bring numbers that no move has. But it may hold a blank that was guessed.
    const isStandard = board.symbols === "numbers" && board.tiles.every((_, tile) => board.tiles.includes(tile));
    if (!isApart && (!isStandard || notes?.length)) continue;
    const replays = FORMATS.slice(0, board.symbols === "letters" ? 2 : 3).map((it) => replayAnswer(board, rest, it));
    const valid = replays.findIndex(({ fault }) => !fault);
    if (valid >= 0 && movesIn(rest)) return [cut, FORMATS[valid]];
    if (isApart && (/^\d+\s+\d+ \d/.test(rest) || looksLikeAnswer(rest)) && !entryIn(rest).board) flawed ??= cut;
  }
  return [flawed];
}

/** Whether what follows a board could not be its next row: the board is closed, or these are other characters. */
function standsApart(rest: string, head: string, { height, width, symbols }: WrittenBoard): boolean {
  const [[first], end] = [rest.split(/[\r\n]/, 1), head.trimEnd().slice(-1)];
  if (/[\])}]/.test(end) || /^(?:[a-z]{3}[a-z ]{0,40}(?::\B| =)|\{"|left|right|down)/i.test(first)) return true;
  // A count above a click is also a short row above a row of two, or part of a column.
  const isCount = /^\d+\s*[\r\n]\s*\d+ \d/.test(rest) && width > 2 && !/[\r\n]\s*\d\d?\s*$/.test(head.slice(-40));
  if (symbols === "numbers") return isCount || wordsOf(first).every((word) => /[a-z]/i.test(word));
  const isSized = `${wordsOf(head).slice(0, 2)}` === `${height},${width}`;
  return isSized || /\d/.test(first) || (/^[a-z]/i.test(first) && /[a-z]/.test(first) !== /[a-z]/.test(head));
}
