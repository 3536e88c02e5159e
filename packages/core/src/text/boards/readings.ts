// The grammar of one board. Where the text allows a choice, each way is a reading, and read-block.ts picks among them.
//
//   board  = [index] [size] tiles [reference]
//   size   = height width | side | WxH ":" | HxW
//   tiles  = row+ | run             a run is all the tiles in one row, folded by the size or by its length
//   row    = cell+ | word           a word has a tile in each character: hot, 708
import { isSide, MAX_SIDE } from "../../puzzle/validate.ts";
import { holdsNumbers, isInteger, type Row, skip, textsOf } from "./cells.ts";
import { type Layout, letterLayouts, numberLayouts } from "./layouts.ts";
import type { Line } from "./lines.ts";
import type { Setting, Size } from "./setting.ts";

/** What has been taken from round the tiles. */
interface Frame {
  readonly size?: Size;
  /** A lone number above the tiles, if it is not their side: it must count the boards, the cells or the tiles. */
  readonly total?: number;
  readonly index?: number;
  readonly reference?: number;
  /** Too far-fetched to count, unless the tiles are then a standard set. */
  readonly tentative?: boolean;
}

interface Draft extends Frame {
  readonly rows: readonly Row[];
}

export interface Reading extends Frame, Layout {
  readonly numbers: boolean;
}

/** Every way to read the lines, the most literal first. */
export function* readingsOf(lines: readonly Line[], setting: Setting): Generator<Reading> {
  for (const trimmed of margins(lines, setting)) {
    for (const draft of sizes(trimmed)) {
      const numbers = holdsNumbers(draft.rows);
      const known = { ...setting, size: draft.size ?? setting.size };
      for (const layout of (numbers ? numberLayouts : letterLayouts)(draft.rows, known)) {
        if (trimmed.tentative && layout.isGuess) continue;
        yield { ...draft, ...layout, numbers, tentative: draft.tentative || layout.tentative };
      }
    }
  }
}

/** A board on one line may have a number before it, and one after. */
function* margins(lines: readonly Line[], { index: expected }: Setting): Generator<Draft> {
  const rows = (lines.length === 1 && lines[0].barredRows) || lines.flatMap((line) => line.rows);
  const plain = { rows, reference: lines[lines.length - 1].reference };
  yield plain;
  const words = rows.flatMap(textsOf);
  const [first, last] = [words[0], words[words.length - 1]];
  const tentative = holdsNumbers(skip(rows, 2)) || words.length < 3;
  if (lines.length > 1 || (tentative && words.length < (rows.length > 1 ? 5 : 10) && !/^\d{9}$/.test(words[1]))) return;

  const listed = expected !== undefined;
  const indexed = isInteger(first) && !rows[0].bracketed && (listed || (tentative && rows.length === 1));
  if (indexed) yield { ...plain, rows: skip(rows, 1), index: Number(first), tentative };
  const lastRow = rows[rows.length - 1];
  if (!isInteger(last) || lastRow.bracketed || plain.reference !== undefined || (tentative && !listed)) return;
  const cut = [...rows.slice(0, -1), { ...lastRow, cells: lastRow.cells.slice(0, -1) }];
  yield { rows: skip(cut, 0), reference: Number(last), tentative };
  if (indexed && Number(first) === expected) {
    yield { rows: skip(cut, 1), index: expected, reference: Number(last), tentative };
  }
}

/** The ways to read a size from the first words, and the reading without one where that is possible too. */
function* sizes(draft: Draft): Generator<Draft> {
  const { rows } = draft;
  if (rows.length === 0 || rows[0].bracketed) return yield draft;
  const [top, below = []] = rows.slice(0, 2).map(textsOf);
  const [first, second] = [...top, ...below].map((word) => (isInteger(word) ? Number(word) : 0));
  const body = skip(rows, second ? 2 : 1);
  const numbers = holdsNumbers(body) || (!/[a-wyz]/i.test(body.flatMap(textsOf).join("")) && holdsNumbers(rows));
  // A short first line may also be a row, with a gap for the blank in it or below it.
  const mayHaveGap = numbers && Math.abs(below.length - top.length) === 1 && top.length <= 2;
  const gapShows = mayHaveGap && below.length > top.length && rows[0].cells[0].start >= rows[1].cells[0].end;
  if (mayHaveGap) yield { ...draft, tentative: !gapShows };

  if (/^\d+x\d+:?$/i.test(top[0]) || (/^\d+ x \d+$/i.test(top.join(" ")) && rows.length > 1)) {
    yield* crossedSizes(draft, top);
  } else if (first && second && (!numbers || top.length === 2 || (top.length === 1 && below.length === 1))) {
    // In a board that is two wide, or a column, the size looks like tiles.
    const likeTiles = numbers && (below.length === top.length || top.length === 1);
    const fits = top.length === 2 ? second === 2 : Math.max(first, second) <= MAX_SIDE;
    if (!likeTiles || fits) yield sized(draft, first, second, 2);
    if (likeTiles) yield draft;
  } else if (first && draft.index === undefined && (top.length === 1 ? rows.length > 1 : !numbers)) {
    if (top[0].length > 2) yield draft;
    yield sized(draft, first, first, 1);
    if (top.length === 1) yield { ...draft, rows: skip(rows, 1), total: first };
    if (below.length === 1) yield draft;
  } else {
    const rest = top.slice(2);
    const tilesFit = rest.length === (rows.length > 1 ? second : first * second);
    const wordsFit = rows.length === 1 && rest.join("").length === first * second && [1, first].includes(rest.length);
    if (isSide(first) && isSide(second) && (tilesFit || wordsFit)) yield sized(draft, first, second, 2);
    yield draft;
  }
}

/**
 * `4x3` may have either side first, or be three tiles with x for the blank. With a colon it begins a game ID of Simon
 * Tatham's Fifteen, which has the width first.
 */
function* crossedSizes(draft: Draft, top: readonly string[]): Generator<Draft> {
  const words = isInteger(top[0]) ? 3 : 1;
  const text = top.slice(0, words).join("");
  const [one, other] = text.split(/\D/).map(Number);
  const isGameId = text.endsWith(":") && draft.rows.length <= 2;
  const mayBeTiles = !text.endsWith(":") && draft.rows.length > 1 && (words === 3 || Math.min(one, other) < 2);
  if (mayBeTiles) yield draft;
  if (!isGameId) yield sized(draft, one, other, words);
  yield sized(draft, other, one, words);
  if (!mayBeTiles) yield draft;
}

function sized(draft: Draft, height: number, width: number, words: number): Draft {
  return { ...draft, rows: skip(draft.rows, words), size: { height, width } };
}
