import { BoardError } from "../puzzle/errors.ts";
import { decodeText } from "./decode.ts";
import type { WrittenBoard } from "./format-board.ts";
import type { AnswerFormat } from "./format-moves.ts";
import { parseBoard } from "./parse-board.ts";
import type { ReadOptions } from "./read-options.ts";
import { replayAnswer } from "./replay-answer.ts";

export interface Paste {
  readonly board: WrittenBoard;
  readonly answer?: string;
  /** The answer's format, where its look does not tell `replayAnswer`. */
  readonly format?: AnswerFormat;
}

/** Whether the text has an answer's form, whatever the board: directions, a count and its clicks, or `solve`'s JSON. */
export function looksLikeAnswer(text: string): boolean {
  const numbers = /^[\d\s,]+$/.test(text) ? (text.match(/\d+/g) ?? []) : [];
  return /^\s*\{\s*"|^\s*[LRUD][LRUD\d\s]*$/i.test(text) || numbers.length === 2 * Number(numbers[0]) + 1;
}

/** A board and its goal end within this many lines, and a board of letters on one line within as many words. */
const MOST_CUTS = 140;

/**
 * `parseBoardAndAnswer("2 3 hot _at\nL2DR2UL2")` tells a board from the answer that may follow it.
 *
 * The answer is its text, and may be invalid. Throws as `parseBoard` does.
 */
export function parseBoardAndAnswer(input: string | Uint8Array, options: ReadOptions = {}): Paste {
  const text = decodeText(input).trimEnd();
  const boardIn = (part: string): WrittenBoard | undefined => {
    try {
      return parseBoard(part, { ...options, onNote: undefined });
    } catch (error) {
      if (error instanceof BoardError) return undefined;
      throw error;
    }
  };
  const whole = boardIn(text);
  let flawed: number | undefined;
  for (const cut of cutsIn(text)) {
    const board = boardIn(text.slice(0, cut));
    // The last tiles of a board are not an answer to the rest.
    if (!board || (whole && /^\s*\d/.test(text.slice(cut)))) continue;
    const { moves, fault } = replayAnswer(board, text.slice(cut));
    if (!fault && (moves.length > 0 || !whole)) return split(cut);
    const isAnswer = fault && (fault.code !== "malformed" || moves.length > 0) && !boardIn(text.slice(cut));
    if (isAnswer && (!whole || whole.tiles.length === board.tiles.length)) flawed = cut;
  }
  return flawed === undefined ? { board: parseBoard(text, options) } : split(flawed);

  function split(cut: number): { board: WrittenBoard; answer: string } {
    return { board: parseBoard(text.slice(0, cut), options), answer: text.slice(cut).trim() };
  }
}

/** Where a board could end: at a line's end, or in a single line at a space. */
function cutsIn(text: string): number[] {
  const cuts: number[] = [];
  for (const { index } of text.matchAll(/\S[^\S\r\n]*[\r\n]/.test(text) ? /[\r\n]+/g : /\s+/g)) {
    if (cuts.push(index) === MOST_CUTS) return [...cuts, Math.max(index, text.lastIndexOf(" "))];
  }
  return cuts;
}
