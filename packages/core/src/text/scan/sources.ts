// Cuts text into lines, and drops what by its form alone can be no part of a board.
import { BoardError, malformed } from "../../puzzle/errors.ts";
import { plainLine } from "../decode.ts";
import type { ReadOptions } from "../read-options.ts";
import { withoutComment } from "./comments.ts";
import type { Flow } from "./flow.ts";
import { rulesOn } from "./rules-line.ts";

/** A line of text, without its label and comment. */
export interface Source {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  /** The text with its comment, if that may instead be part of the board. */
  readonly whole?: string;
  /** An empty line or a heading comes before it. */
  readonly parted: boolean;
  /** The caller's options, with the rules that the text has stated so far. */
  readonly options: ReadOptions;
  /** Why it cannot be part of any board. */
  readonly error?: BoardError;
}

/** The most text that a board may take, in bytes or characters: 1 MiB. */
export const MAX_BOARD_TEXT = 2 ** 20;
/** A CR at the end of a piece may be half of a CRLF. */
const SURE_BREAK = /\r\n|\r(?!$)|[\n\u2028\u2029]/;
/** Any other word in one case could be a row of letters. */
const ANNOUNCES = /\b(?:start|initial|goal|final|target|board|puzzle|input|state|grid|case)\b/i;

export const tooLong = (): BoardError => new BoardError("oversize", "the input is over 1 MiB, too long for a board");

const isLabel = (text: string): boolean => ANNOUNCES.test(text) || /\b[A-Z][a-z]/.test(text);

/** If the rest of the input cannot be read, the last line has the error. */
export function* sourcesOf(pieces: Flow<string>, given: ReadOptions): Flow<Source> {
  let [number, parted, options] = [0, false, given];
  for (const raw of textLines(pieces)) {
    if (raw === undefined) {
      yield undefined;
      continue;
    }
    number++;
    const plain = plainLine(raw);
    const stated = refusalOf(raw, number) ?? rulesOn(plain, number, given);
    if (stated instanceof BoardError) return yield { number, text: "", parted, options, error: stated };
    options = stated ?? options;
    const [text, whole] = withoutComment(plain, options.blank).map(withoutLabel);
    if (stated || !/[^\s,;"]/.test(plain) || isHeading(text.trim())) parted = true;
    else if (!isDrawing((whole ?? text).trim())) {
      yield { number, text, whole, parted, options };
      parted = false;
    }
  }
}

function* textLines(pieces: Flow<string>): Flow<string> {
  let unfinished = "";
  for (const piece of pieces) {
    const lines = (unfinished + (piece ?? "")).split(SURE_BREAK);
    unfinished = lines.pop() ?? "";
    yield* piece === undefined ? [undefined] : lines;
    if (unfinished.length > MAX_BOARD_TEXT || piece?.includes("\0")) break;
  }
  yield unfinished;
}

function refusalOf(text: string, line: number): BoardError | undefined {
  const notText = "the input is not text in UTF-8, or in UTF-16 with a byte order mark";
  if (text.includes("\0")) return malformed(notText, { reason: "not-text" });
  if (text.length > MAX_BOARD_TEXT) return tooLong();
  if (!/^[\w ]{0,40}positions? (?:for|of) each tile/i.test(text)) return undefined;
  return malformed("the text lists each tile's position, but a board lists each cell's tile", { place: { line } });
}

/** Nothing, a code fence, Excel's note of its separator, or a stroke of a frame. */
function isDrawing(text: string): boolean {
  return /^(?:```|"?sep=|\|-\|-\|$|$)/.test(text) || /^[-+=:~*_#\u2500-\u257F]{3,}$/.test(text.replace(/[\s,;|]/g, ""));
}

/** Words that announce what follows, like `Goal:`. */
function isHeading(text: string): boolean {
  return /^[a-z]{2}[^_]{0,200}:[,;"]*$/i.test(text) && (isLabel(text) || /[a-z]{3} [a-z]{4}/i.test(text));
}

/** Drops `Start:`, `board = np.array` or `12.` from before the tiles. The columns stay where they were. */
function withoutLabel(text: string): string {
  const spaces = (part: string): string => " ".repeat(part.length);
  const line = text.replace(/, ?dtype=[\w.]+/, "");
  const [label = ""] = /^\s*[a-z][^/\n]{0,60}[=:]/i.exec(line) ?? [];
  const rest = line.slice(label.length);
  const isNumbers = /^(?:[\s,;/]*[\d_]+\b){4}|^\s*\d{3}(?:\d{6}|\/)/.test(rest) && /[a-z]{2}|^\w =/i.test(label);
  const tilesFollow =
    isNumbers || /^\s*(?:[a-z][\w.]*\(|)[[({]/i.test(rest) || (/_|^ *\d+[ ,x]+\d+ *$/.test(rest) && isLabel(label));
  return (tilesFollow ? spaces(label) + rest : line)
    .replace(/^\s*[a-z][\w.]*(?=\([[(])/i, spaces)
    .replace(/^\s*\d+(?:[.:)]\s(?!\s*\d+\.)|(?= ?[[({]{2}))/, spaces);
}
