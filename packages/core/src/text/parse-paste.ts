import { BoardError } from "../puzzle/errors.ts";
import { isWay, wordsOf } from "./answers/reading.ts";
import { lackingFrom } from "./boards/tiles.ts";
import { decodeText } from "./decode.ts";
import type { WrittenBoard } from "./format-board.ts";
import type { AnswerFormat } from "./format-moves.ts";
import { boardOrError, parseBoard } from "./parse-board.ts";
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
  const whole = boardIn(text, options);
  const split = (cut: number, format?: AnswerFormat): Paste => {
    return {
      board: parseBoard(text.slice(0, cut), options),
      answer: text.slice(cut).trim(),
      ...(format && { format }),
    };
  };
  let flawed: number | undefined;
  for (const cut of cutsIn(text)) {
    const [head, rest] = [text.slice(0, cut), text.slice(cut)];
    const board = boardIn(head, options);
    // What the whole text reads as tiles is no answer, and nor is the reference length that ends a board's line.
    if (!board || (whole && (whole.tiles.length > board.tiles.length || /^ *\d+\s*$/.test(rest)))) continue;
    const isApart = standsApart(rest.trim(), head, board);
    // After a standard set a further row would bring new numbers, so one that solves the board is no row.
    const isStandard = board.symbols === "numbers" && lackingFrom(board.tiles, board.tiles.length - 1) === 0;
    const formats = !isApart && !isStandard ? [] : board.symbols === "numbers" ? FORMATS : FORMATS.slice(0, 2);
    const valid = formats.findIndex((format) => !replayAnswer(board, rest, format).fault);
    if (valid >= 0 && movesIn(rest)) return split(cut, formats[valid]);
    const beginsAsClicks = /^\s*\d+\s+\d+ \d+\s*(?:\s\d|$)/.test(rest.slice(0, 100));
    if (isApart && (beginsAsClicks || looksLikeAnswer(rest)) && !boardIn(rest, options)) flawed ??= cut;
  }
  return flawed === undefined ? { board: parseBoard(text, options) } : split(flawed);
}

function boardIn(text: string, options: ReadOptions): WrittenBoard | undefined {
  try {
    const read = boardOrError(text, { ...options, onNote: undefined });
    return read instanceof BoardError ? undefined : read;
  } catch (error) {
    if (error instanceof BoardError) return undefined;
    throw error;
  }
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
