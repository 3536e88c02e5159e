// The grammar of one board. Each way to match it is a reading, and choose.ts picks among them.
//
//   board = [index] [size] tiles [reference]         layouts.ts has the tiles
//   size  = height width | HxW | WxH ":" | side | total
import type { Size } from "../../puzzle/errors.ts";
import { isSide } from "../../puzzle/validate.ts";
import type { ReadOptions } from "../read-options.ts";
import { isInteger, type Row, skip, textsOf, undashed } from "../scan/cells.ts";
import type { Line } from "../scan/line.ts";
import { lastOf } from "../text.ts";
import { type Layout, layoutsOf } from "./layouts.ts";

/** Rows of tiles, and the numbers that stood round them. */
interface Draft {
  readonly rows: readonly Row[];
  readonly index?: number;
  readonly size?: Size;
  /** The numbers that gave the size. A lone one that is not a side must count the boards, the cells or the tiles. */
  readonly taken?: readonly number[];
  readonly reference?: number;
  /** Too far-fetched to count, unless the tiles are then a standard set. */
  readonly tentative?: boolean;
}

export type Reading = Draft & Layout;

export interface Setting extends ReadOptions {
  /** In a list, what stood round the board before this one. */
  readonly previous?: Pick<Draft, "index" | "reference">;
}

const has = (rows: readonly Row[], sign: RegExp): boolean => rows.some((row) => sign.test(textsOf(row).join()));
const hasDigits = (rows: readonly Row[]): boolean => has(rows, /\d/);
/** Beside letters, with or without their size, a number cannot be a tile. */
const areLetters = (rows: readonly Row[]): boolean => has(rows, /[a-z]/i) && !hasDigits(skip(rows, 2));

export function readingsOf(lines: readonly Line[], setting: Setting): Reading[] {
  const [first] = lines;
  if (first.run.cells.length === 0) return [];
  const rows = undashed(
    lines.length === 1 ? first.rows : lines.flatMap((line) => (line.marked ? line.rows : line.run)),
  );
  const drafts = references(rows, lines, setting).flatMap((draft) => indexes(draft, lines, setting).flatMap(sizes));
  // After a size, bars and commas may part the tiles in any way.
  if (lines.length === 1 && rows.length > 1 && !first.marked)
    drafts.push(...sizes({ rows: [first.run] }).filter((it) => it.size));
  return drafts.flatMap((draft) =>
    layoutsOf(draft.rows, draft.size ?? setting.size, setting.blank)
      .filter((layout) => suits(draft, layout, setting))
      .map((layout) => ({ ...draft, ...layout, tentative: draft.tentative || layout.tentative })),
  );
}

function suits({ size, taken, tentative, index }: Draft, layout: Layout, { previous }: Setting): boolean {
  const { height, width, shape } = layout;
  const cells = height * width;
  // `3 4 3 3 8 …` is a 3x4 whose first tile is doubled, unless the list's indexes have come to 3.
  const isDoubled = size && index === width && `${index}` === layout.cells[0]?.[0]?.text;
  if (isDoubled && previous?.index !== width - 1) return false;
  // Above rows of two, the number of cells is also the next tile: the line may be a row that has lost one.
  if (taken && !size) return shape !== "open" && [1, cells - 1, width > 2 && cells].includes(taken[0]);
  return !tentative || !(layout.tentative || shape === "open" || (shape && cells === 4 && !size));
}

/** `| 57` is a reference length. So is a last number after letters, and in a list it may be one after numbers. */
function references(rows: readonly Row[], lines: readonly Line[], { previous }: Setting): Draft[] {
  const last = lastOf(rows);
  const number = lastOf(last.cells).text;
  const cut = skip([...rows.slice(0, -1), { ...last, cells: last.cells.slice(0, -1) }], 0);
  if (!isInteger(number) || last.kind === "listed" || cut.length === 0) return [{ rows }];
  const draft = { rows: cut, reference: Number(number) };
  const [first, ...pieces] = lines.reduce((all, { text }) => `${all}\n${text}`, "").split("|");
  const isBarred = pieces.pop()?.trim() === number && /\S.+\S *$/.test(first.slice(-200));
  if (isBarred && pieces.every((piece) => /^ *\S.+\S *$/.test(piece))) {
    // After rows of two between bars, a tile that the set lacks is a row that has lost one.
    const isRow = cut[0].cells.length === 2 && +number <= 2 * cut.length + 1 && !cut.flatMap(textsOf).includes(number);
    return pieces.length === 0 ? [draft] : isRow ? [{ rows }] : [draft, { rows }];
  }
  const tentative = !areLetters(cut);
  const mayEnd = lines.length === 1 && (previous || !tentative) && !(last.kind && last.cells.length === 1);
  return mayEnd ? [{ rows }, { ...draft, tentative }] : [{ rows }];
}

/** A board on one line may have its number before it. */
function indexes(draft: Draft, lines: readonly Line[], { previous }: Setting): Draft[] {
  const [[{ cells, kind }], rows] = [draft.rows, skip(draft.rows, 1)];
  const tentative = !areLetters(rows);
  const mayBegin = lines.length === 1 && kind !== "listed" && !(kind && cells.length === 1) && isInteger(cells[0].text);
  const isLikely = previous || (rows.length === 1 && hasDigits(skip(rows, 2)));
  return mayBegin && isLikely ? [draft, { ...draft, rows, index: Number(cells[0].text), tentative }] : [draft];
}

/** Each way to read a size from the first words, and then the reading without one. */
function sizes(draft: Draft): Draft[] {
  const [top, below] = draft.rows;
  if (!top || top.kind === "listed") return [draft];
  const words = textsOf(top);
  const sized = (length: number, ...taken: number[]): Draft => {
    return { ...draft, rows: skip(draft.rows, length), size: { height: taken[0], width: lastOf(taken) }, taken };
  };
  const isSpaced = below && /^\d+ x \d+$/i.test(words.join(" "));
  const [crossed, one, other, colon] = /^(\d+)x(\d+)(:?)$/i.exec(isSpaced ? words.join("") : words[0]) ?? [];
  if (crossed) {
    // `4x3` may have either side first. With a colon it is a game ID of Simon Tatham's Fifteen, whose width is first.
    const both = [sized(isSpaced ? 3 : 1, +one, +other), sized(isSpaced ? 3 : 1, +other, +one), draft];
    return colon ? both.slice(draft.rows.length > 2 ? 0 : 1, 2) : both;
  }
  if (!isInteger(words[0]) || /^0./.test(words[0])) return [draft];
  const second = words[1] ?? (below?.cells.length === 1 ? below.cells[0].text : "");
  const [height, width] = [Number(words[0]), isInteger(second) ? Number(second) : Number.NaN];
  // Among numbers a size looks like tiles. Before letters it can be nothing else, and nor can two short numbers alone.
  const isAlone = draft.rows.length === 1 && words.length === 2;
  const areRows = isAlone && words[0].length === second.length && height !== width;
  if (words.length > 1 && width >= 0 && !areRows && !hasDigits(skip(draft.rows, 2))) return [sized(2, height, width)];
  // A slash after two numbers ends a row, as it does after the others.
  const tentative = draft.tentative || (top.kind && words.length === 2 && width === 2);
  const isLone = draft.index === undefined && (words.length === 1 ? below : !hasDigits(skip(draft.rows, 1)));
  return [
    isSide(height) && isSide(width) && { ...sized(2, height, width), tentative },
    isLone && (isSide(height) || !hasDigits([below ?? top])) && sized(1, height),
    isLone && words.length === 1 && !top.kind && { ...sized(1, height), size: undefined },
    draft,
  ].flatMap((it) => it || []);
}
