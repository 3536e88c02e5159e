import { type Board, metricOf } from "../puzzle/board.ts";
import type { Remedy } from "../puzzle/errors.ts";
import { type Replay, replay } from "../puzzle/replay.ts";
import { readClicks } from "./answers/clicks.ts";
import { readDirections } from "./answers/directions.ts";
import { readLabels } from "./answers/labels.ts";
import { isWay, type Reader, wordsOf } from "./answers/reading.ts";
import { decodeText, plainLine } from "./decode.ts";
import type { AnswerFormat } from "./format-moves.ts";

const READERS: Record<AnswerFormat, Reader> = {
  contest: readClicks,
  notation: readDirections,
  blank: (board, text, moves) => readDirections(board, text, moves, "blank"),
  labels: readLabels,
};

function clicks(origin: number, mend = (words: string[]): unknown[] => words): Reader {
  return (board, text, moves) => readClicks(board, mend(wordsOf(text)).join(" "), moves, origin);
}
const counted = (words: string[]): unknown[] => [words.length >> 1, ...words];
const columnFirst = (words: string[]): string[] => words.map((_, at) => words[at && (at % 2 ? at + 1 : at - 1)]);

/** What an invalid answer may have meant: another format, or a convention that has none. */
const CONVENTIONS: readonly (readonly [string, AnswerFormat | Reader])[] = [
  ["as the way that the blank goes", "blank"],
  ["as the way that the tiles go", "notation"],
  ["as a count and then rows and columns", "contest"],
  ["if cells counted from 0, but they count from 1", clicks(0)],
  ["with a count line first: the number of moves", clicks(1, counted)],
  ["with a count line first, and if cells counted from 0", clicks(0, counted)],
  ["as the labels of the tiles clicked", "labels"],
  ["if the column came before the row", clicks(1, columnFirst)],
];

/**
 * `replayAnswer(board, "L2DR2UL2")` and `replayAnswer(board, "5 2 3 1 3 1 1 2 1 2 3")` read an answer and replay it.
 *
 * Without a `format`, it is clicks, notation, `7L 8L` or the JSON of `solve`, whichever it looks like. It never throws: a bad
 * answer gives the moves before the first fault, and the fault, which names a convention in which the answer holds.
 */
export function replayAnswer(board: Board, answer: string | Uint8Array, format?: AnswerFormat): Replay {
  const text = movesIn(decodeText(answer));
  const read = format ?? formatOf(text);
  const played = play(board, text, read);
  if (!played.fault) return played;
  if (!text) return { ...played, fault: { code: "malformed", message: "the answer is empty" } };
  const [how, remedy] = conventionOf(board, text, read);
  const message = `${played.fault.message}. The answer would hold ${how}`;
  return how ? { ...played, fault: { ...played.fault, message, ...(remedy && { remedies: [remedy] }) } } : played;
}

function conventionOf(board: Board, text: string, read: AnswerFormat): [how?: string, remedy?: Remedy] {
  if (metricOf(board) === "tiles" && !play({ ...board, metric: "slides" }, text, read).fault) {
    return ["if a move could slide several tiles", { option: "metric", value: "slides", to: "count slides" }];
  }
  const [how, other] = CONVENTIONS.find(([, it]) => !play(board, text, it).fault) ?? [];
  return typeof other === "string" ? [how, { option: "format", value: other, to: `read it ${how}` }] : [how];
}

/** The format that the moves look like. */
function formatOf(text: string): AnswerFormat {
  const [first = "", second = "", third = ""] = wordsOf(text.slice(0, 100));
  if (/^\d+(?:left|right|up|down|[LRUD])$/i.test(first)) return "labels";
  if (!/^\d/.test(first)) return "notation";
  if (!isWay(second)) return "contest";
  return /^\d/.test(third) ? "labels" : "notation";
}

function play(board: Board, text: string, read: AnswerFormat | Reader): Replay {
  const moves: number[] = [];
  const fault = (typeof read === "string" ? READERS[read] : read)(board, text, moves);
  const played = replay(board, moves);
  return fault && played.moves.length === moves.length ? { ...played, fault } : played;
}

/** The moves on one line: without comments, code fences, a label like `Solution:`, or the rest of `solve`'s JSON. */
export function movesIn(text: string): string {
  const whole = text
    .split(/[\r\n\u2028\u2029]/)
    .map((line) => plainLine(line.split(/#|\/\//, 1)[0]).trim())
    .filter((line) => /[^\s,;]/.test(line) && !line.startsWith("```"))
    .join(" ");
  return /^\{.*?"notation":\s*"(\w*)"/.exec(whole)?.[1] ?? whole.replace(/^[a-z][a-z ]{2,40}[:=]\s*/i, "");
}
