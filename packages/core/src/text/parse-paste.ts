import { isWay, wordsOf } from "./answers/reading.ts";
import { lackingFrom } from "./boards/tiles.ts";
import { decodeText } from "./decode.ts";
import type { WrittenBoard } from "./format-board.ts";
import type { AnswerFormat } from "./format-moves.ts";
import { linesOf } from "./lines.ts";
import { entriesOn, parseBoard } from "./parse-board.ts";
import type { ListedBoard } from "./parse-boards.ts";
import type { ReadOptions } from "./read-options.ts";
import { movesIn, replayAnswer } from "./replay-answer.ts";
import { isInteger } from "./scan/cells.ts";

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
  const isMove = (word: string, at: number): boolean =>
    isWay(word.replace(/^\d+/, "")) || (at === 0 && isInteger(word));
  return isClicks || (words.every(isMove) && !words.every(isInteger));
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

/** Where the first answer that holds begins, or else the first that is flawed. */
function answerIn(text: string, options: ReadOptions): [cut?: number, format?: AnswerFormat] {
  const entryIn = (part: string): Partial<ListedBoard> => {
    const [entry, more] = entriesOn(linesOf(part, options));
    return more ? {} : entry;
  };
  const whole = entryIn(text).board;
  let flawed: number | undefined;
  for (const cut of cutsIn(text)) {
    const [head, rest] = [text.slice(0, cut), text.slice(cut)];
    const { board, notes } = entryIn(head);
    // What the whole text reads as tiles is no answer, and nor is the reference length that ends a board's line.
    if (!board || (whole && (whole.tiles.length > board.tiles.length || /^ *\d+\s*$/.test(rest)))) continue;
    const isApart = standsApart(rest.trim(), head, board);
    // After a standard set a further row would bring new numbers, so one that solves the board is no row.
    // But where the blank is a guess, that row may hold it.
    const isStandard =
      board.symbols === "numbers" && !lackingFrom(board.tiles, board.tiles.length - 1) && !notes?.length;
    const formats = !isApart && !isStandard ? [] : board.symbols === "numbers" ? FORMATS : FORMATS.slice(0, 2);
    const valid = formats.findIndex((format) => !replayAnswer(board, rest, format).fault);
    if (valid >= 0 && movesIn(rest)) return [cut, formats[valid]];
    const beginsAsClicks = /^\s*\d+\s+\d+ \d+\s*(?:\s\d|$)/.test(rest.slice(0, 100));
    if (isApart && (beginsAsClicks || looksLikeAnswer(rest)) && !entryIn(rest).board) flawed ??= cut;
  }
  return [flawed];
}

/** Whether what follows a board could not be its next row, with or without a slip. */
function standsApart(rest: string, head: string, { height, width, symbols }: WrittenBoard): boolean {
  const [first] = rest.split(/[\r\n]/, 1);
  if (/^(?:[a-z ]{3,40}[:=]|\{"|left|right|down)/i.test(first) || /[\])}]$/.test(head.trimEnd().slice(-1))) return true;
  const isSized = wordsOf(head).slice(0, 2).join() === `${height},${width}`;
  if (symbols === "numbers") {
    // A count above clicks is also a short row above rows of two, or part of a column.
    const isNarrow = (width === 2 && !isSized) || /[\r\n]\s*\d\d?\s*$/.test(head.slice(-40));
    const isCount = isInteger(first.trim()) && /^\d+\s+\d+ \d/.test(rest) && !isNarrow;
    return isCount || wordsOf(first).every((word) => /[a-z]/i.test(word));
  }
  const isOtherCase = /^[a-z]/i.test(first) && /[a-z]/.test(first) !== /[a-z]/.test(head);
  return isSized || isOtherCase || (/\d/.test(first) && !/^\d[a-z]/.test(first));
}

/** Where a board could end: at a line's end, or in a single line at a space. */
function cutsIn(text: string): number[] {
  const cuts: number[] = [];
  const body = text.trimEnd();
  for (const { index } of body.matchAll(/[\r\n]/.test(body.trimStart()) ? /[\r\n]+/g : /\s+/g)) {
    if (cuts.push(index) === MOST_CUTS) return [...cuts, Math.max(index, body.lastIndexOf(" "))];
  }
  return cuts;
}
