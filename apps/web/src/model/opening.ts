import {
  ANSWER_FORMATS,
  type AnswerFormat,
  assertSolvable,
  type GoalName,
  goalNameOf,
  isSolvable,
  looksLikeAnswer,
  type Metric,
  metricOf,
  parseBoardAndAnswer,
  type ReadOptions,
  replayAnswer,
  type WrittenBoard,
} from "@slidewise/core";
import type { Link } from "../link/fields.ts";
import { decodeLink, linkIn } from "../link/link.ts";
import { type Given, givenAnswer, recordOf } from "./board-record.ts";
import { messageOf } from "./message.ts";
import type { Mode } from "./mode.ts";
import { type RecordView, shownBy } from "./state.ts";

/** The board's text may also be a link, or have the answer after it. */
export interface Texts {
  readonly board?: string;
  readonly answer?: string;
}

export interface OpenOptions extends ReadOptions {
  readonly format?: AnswerFormat;
}

/** The rules on show, as far as they can carry over to a board with other tiles. */
export function namedRulesOf(view: RecordView): { readonly metric: Metric; readonly goal: GoalName } {
  const { board } = shownBy(view);
  return { metric: metricOf(board), goal: goalNameOf(board) ?? "sorted" };
}

/** Tells the board from the answer among one or two pasted or dropped texts. A lone answer is for `current`. */
export function sortTexts([first, second]: readonly string[], current: WrittenBoard, options: ReadOptions): Texts {
  const isBoard = (text: string): boolean => linkIn(text) !== undefined || boardIn(text, options) !== undefined;
  if (second === undefined) {
    const solves = first.trim() !== "" && !replayAnswer(current, first).fault;
    return solves || (!isBoard(first) && isAnswer(first, current)) ? { answer: first } : { board: first };
  }
  const swapped = !isBoard(first) && (isBoard(second) || isAnswer(first, current));
  return swapped ? { board: second, answer: first } : { board: first, answer: second };
}

/** What a board's text and any answer open as. Throws an error that a user can read. */
export function readTexts(board: string, answer: string | undefined, mode: Mode, options: OpenOptions): Link {
  const fragment = linkIn(board);
  if (fragment !== undefined) {
    const link = decodeLink(fragment);
    if (answer === undefined) return link;
    return withAnswer(link.record.board, givenAnswer(link.record.board, answer, options.format));
  }
  try {
    const read = parseBoardAndAnswer(board, options);
    assertSolvable(read.board);
    if (answer !== undefined && read.answer !== undefined)
      throw new Error("it has an answer after it, so give no other");
    const text = answer ?? read.answer;
    if (text !== undefined) return withAnswer(read.board, givenAnswer(read.board, text, options.format ?? read.format));
    return { record: recordOf(read.board), mode: mode === "arrange" ? "replay" : mode };
  } catch (error) {
    throw new Error(`This board cannot be shown: ${messageOf(error)}.`, { cause: error });
  }
}

/** An answer to a board that is already on show, which in Arrange may have none. */
export function readAnswer(board: WrittenBoard, text: string, format: AnswerFormat | undefined): Given {
  if (!isSolvable(board)) throw new Error("The board being arranged has no answer, until you swap any two tiles.");
  return givenAnswer(board, text, format);
}

/** An answer is something to watch, so it brings up the replay. */
function withAnswer(board: WrittenBoard, given: Given): Link {
  return { record: recordOf(board, { given }), mode: "replay" };
}

/** The board of a text that can be read. */
export function boardIn(text: string, options: ReadOptions): WrittenBoard | undefined {
  try {
    return parseBoardAndAnswer(text, { ...options, onNote: undefined }).board;
  } catch {
    return undefined;
  }
}

/** By its form, or because it is right. A fault is no sign of one: a board with a slip may begin like an answer. */
function isAnswer(text: string, board: WrittenBoard): boolean {
  return looksLikeAnswer(text) || ANSWER_FORMATS.some((format) => !replayAnswer(board, text, format).fault);
}
