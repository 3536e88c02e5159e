import { type Board, metricOf } from "../puzzle/board.ts";
import type { Remedy } from "../puzzle/errors.ts";
import { type Replay, replay } from "../puzzle/replay.ts";
import { readClicks } from "./answers/clicks.ts";
import { readDirections } from "./answers/directions.ts";
import { readLabels } from "./answers/labels.ts";
import { isWay, type Reading, wordsOf } from "./answers/reading.ts";
import { decodeText, LINE_BREAK, plainLine } from "./decode.ts";
import type { AnswerFormat } from "./format-moves.ts";

type Reader = (board: Board, text: string) => Reading;

const READERS: Record<AnswerFormat, Reader> = {
  contest: (board, text) => readClicks(board, text),
  notation: (board, text) => readDirections(board, text, "tiles"),
  blank: (board, text) => readDirections(board, text, "blank"),
  labels: readLabels,
};

const counted = (text: string): string => `${wordsOf(text).length >> 1} ${text}`;
const columnFirst = (text: string): string =>
  wordsOf(text)
    .map((word, at, all) => (at ? all[at % 2 ? at + 1 : at - 1] : word))
    .join(" ");

/** What an invalid answer may have meant: another format, or a convention that has none. */
const CONVENTIONS: readonly (readonly [string, AnswerFormat | Reader])[] = [
  ["as the way that the blank goes", "blank"],
  ["as the way that the tiles go", "notation"],
  ["as a count and then rows and columns", "contest"],
  ["if cells counted from 0, but they count from 1", (board, text) => readClicks(board, text, 0)],
  ["with a count line first: the number of moves", (board, text) => readClicks(board, counted(text))],
  ["with a count line first, and if cells counted from 0", (board, text) => readClicks(board, counted(text), 0)],
  ["as the labels of the tiles clicked", "labels"],
  ["if the column came before the row", (board, text) => readClicks(board, columnFirst(text))],
];

/**
 * `replayAnswer(board, "L2DR2UL2")` and `replayAnswer(board, "5 2 3 1 3 1 1 2 1 2 3")` read an answer and replay it.
 *
 * Without a `format`, it is clicks, notation, `7L 8L` or the JSON of `solve`, whichever it looks like. It never throws: a bad
 * answer gives the moves before the first fault, and the fault, which names a convention in which the answer holds.
 */
export function replayAnswer(board: Board, answer: string | Uint8Array, format?: AnswerFormat): Replay {
  const text = movesIn(decodeText(answer));
  const read = READERS[format ?? formatOf(text)];
  const played = play(board, read(board, text));
  const { fault } = played;
  if (!fault) return played;
  if (!text) return { ...played, fault: { code: "malformed", message: "the answer is empty" } };

  const holds = (rules: Board, reader: Reader): boolean => !play(rules, reader(rules, text)).fault;
  const wouldHold = (how: string, remedy?: Remedy): Replay => ({
    ...played,
    fault: {
      ...fault,
      message: `${fault.message}. The answer would hold ${how}`,
      ...(remedy && { remedies: [remedy] }),
    },
  });
  if (metricOf(board) === "tiles" && holds({ ...board, metric: "slides" }, read)) {
    return wouldHold("if a move could slide several tiles", { option: "metric", value: "slides", to: "count slides" });
  }
  const [how, other] = CONVENTIONS.find(([, it]) => holds(board, typeof it === "string" ? READERS[it] : it)) ?? [];
  if (!how) return played;
  return wouldHold(
    how,
    typeof other === "string" ? { option: "format", value: other, to: `read it ${how}` } : undefined,
  );
}

/** The format that the moves look like. */
function formatOf(text: string): AnswerFormat {
  const [first = "", second = "", third = ""] = wordsOf(text.slice(0, 100));
  if (/^\d+(?:left|right|up|down|[LRUD])$/i.test(first)) return "labels";
  if (!/^\d/.test(first)) return "notation";
  if (!isWay(second)) return "contest";
  return /^\d/.test(third) ? "labels" : "notation";
}

function play(board: Board, { moves, fault }: Reading): Replay {
  const played = replay(board, moves);
  return fault && played.moves.length === moves.length ? { ...played, fault } : played;
}

/** The moves on one line: without comments, code fences, a label like `Solution:`, or the rest of `solve`'s JSON. */
export function movesIn(text: string): string {
  const whole = text
    .split(LINE_BREAK)
    .map((line) => plainLine(line.split(/#|\/\//, 1)[0]).trim())
    .filter((line) => /[^\s,;]/.test(line) && !line.startsWith("```"))
    .join(" ");
  return /^\{.*?"notation":\s*"(\w*)"/.exec(whole)?.[1] ?? whole.replace(/^[a-z][a-z ]{2,40}[:=]\s*/i, "");
}
