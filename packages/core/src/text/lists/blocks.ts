// Finds where each board of a list begins. It holds few lines, and gives a board as soon as its end is certain.
import { malformed } from "../../puzzle/errors.ts";
import { MAX_SIDE } from "../../puzzle/validate.ts";
import { isStandard } from "../boards/choose.ts";
import { type Block, readBoard } from "../boards/read-board.ts";
import type { Tiles } from "../boards/tiles.ts";
import { isNamedTitle, isTitle, sampleOf } from "../boards/titles.ts";
import { widthOf } from "../scan/cells.ts";
import { type Flow, windows } from "../scan/flow.ts";
import { type Line, numbersOn } from "../scan/line.ts";
import { count } from "../text.ts";
import { boardsOn, likenessOf, strideOf } from "./likeness.ts";

/** What is known of a list so far. */
interface List {
  /** The lines that no board has taken yet, and whether they are the last. */
  lines: Line[];
  ended: boolean;
  found: number;
  /** The line that says how many boards follow. */
  count?: Line;
  /** What was passed over since the last board. */
  titles: Line[];
  last?: Block;
  /** The last good board, and the lines that its tiles took. */
  good?: Tiles;
  stride: number;
}

/** Ten of the tallest boards, with their sizes: enough to see how a list is laid out. */
const LOOKAHEAD = 10 * (MAX_SIDE + 1);

export function* blocksIn(flow: Flow<Line>): Flow<Block> {
  const list: List = { lines: [], ended: false, found: 0, titles: [], stride: 0 };
  let sure: Block | undefined;
  const isReady = (lines: Line[]): unknown => {
    sure = certain(Object.assign(list, { lines }));
    return sure ?? lines.length >= LOOKAHEAD;
  };
  for (const window of windows(singly(flow), isReady)) {
    if (!window) yield undefined;
    const block = window && (sure ?? next(Object.assign(list, { ended: window.ended })));
    if (!block) continue;
    list.lines.splice(0, block.lines.length + block.titles.length);
    yield { ...block, titles: [...list.titles, ...block.titles] };
    Object.assign(list, { found: list.found + 1, titles: [], last: block });
    if (block.board)
      Object.assign(list, { good: block.tiles, stride: Math.min(block.lines.length, block.board.height) });
    sure = undefined;
  }
  // A count may be of boards with their goals. One that is every board's side need not have been a count.
  const [announced] = numbersOn(list.count);
  const side = list.stride > 1 && list.good?.height === list.good?.width && list.good?.width;
  if (list.count && ![list.found, list.count.options.goal === "next" && list.found / 2, side].includes(announced)) {
    const error = malformed(`this announces ${count(announced, "board")}, but the input has ${list.found}`);
    yield { lines: [list.count], titles: [], error };
  }
}

function* singly(lines: Flow<Line>): Flow<Line> {
  for (const line of lines) yield* line ? boardsOn(line) : [undefined];
}

/** The first board, if no later line could change it. */
function certain(list: List): Block | undefined {
  const [height, width] = numbersOn(list.lines[0]);
  if (height !== undefined) return width > 2 && list.lines.length === height + 1 ? sized(list) : undefined;
  const block = list.lines.length === 1 ? read(list, 1) : undefined;
  const isLikeLast = block && list.stride === 1 && !list.lines[0].parted && fitsStride(list, block);
  return isLikeLast || (block?.board && isOneLiner(block)) ? block : undefined;
}

/** The first board, by the first of these rules that holds. A line that is none is set aside. */
function next(list: List): Block | undefined {
  const { lines, good, stride, found } = list;
  const all =
    list.ended && found === 0 && !list.count && list.titles.length === 0 ? read(list, lines.length) : undefined;
  if (all?.board) return all;
  const length = paragraphOf(lines, list.titles.length > 0);
  // Judges end their input with zeros.
  if (list.ended && found > 0 && lines.length === 1 && /^0(?:\s+0)?$/.test(lines[0].text)) return void lines.shift();
  if (isTitleOf(list, length)) return void list.titles.push(...lines.splice(0, 1).slice(list.titles.length >> 7));
  if (found === 0 && !list.count && isCount(list, length)) return void Object.assign(list, { count: lines.shift() });
  // 1. A board like the one above, or a bad one between two such.
  const withSize = sized(list);
  if (withSize && good?.size) return withSize;
  const goesOn = stride > 0 && stride <= length && lines[0].parted === (length > 1 && lines[1].parted);
  const alike = goesOn && !(good?.size && numbersOn(lines[0]).length > 0) ? read(list, stride) : undefined;
  const isBetween = (): boolean => length === stride || fitsStride(list, read(list, stride, stride));
  if (alike && (fitsStride(list, alike) || (alike.error && list.last?.error) || isBetween())) return alike;
  // 2. A paragraph, a size with its rows, or a line with its rows marked.
  const [whole, line] = [read(list, length), read(list, 1)];
  const isApart = isStandard(line) && Math.abs(widthOf(lines[0].run) - widthOf((lines[1] ?? lines[0]).run)) > 1;
  if (whole.board || (length > 1 && likenessOf(whole, length, false) === 1 && !(withSize && isStandard(withSize))))
    return whole;
  if (withSize || isOneLiner(line) || isApart) return withSize ?? line;
  // 3. Boards with nothing between them, or a bad board, which lasts until the next can begin.
  const bySize = lengthBySize(lines.slice(0, length));
  const height = (good?.size && bySize) || vote(list, length) || bySize;
  return height ? read(list, height) : alike?.error ? alike : whole;
}

/** In a list of a board a line, words after the first board are a bad line. */
function isTitleOf(list: List, length: number): boolean {
  const { lines, stride, last } = list;
  const near = length > 1 ? lines.slice(0, length) : lines.length > 1 ? lines.slice(1) : last?.lines;
  if (stride === 1 || !near)
    return isNamedTitle(lines[0]) || (stride === 1 && lines[0].parted && /^[A-Z][a-z]+ \D+$/.test(lines[0].text));
  return isTitle(lines[0], sampleOf(near.slice(0, MAX_SIDE))) && !read(list, 1).board;
}

/** A lone first number counts the boards, unless it is the first one's side, or a row of it. */
function isCount(list: List, length: number): boolean {
  const { lines } = list;
  const [[number, second], [{ text }, below]] = [numbersOn(lines[0]), lines];
  if (!(number < 1e7) || second !== undefined || !below || isStandard(read(list, 1))) return false;
  const width = below.marked ? Number.NaN : widthOf(below.run);
  const isLine = lines.slice(1, 3).some((_, at) => likenessOf(read(list, 1, 1 + at), 1, false) > 0.5);
  const endsAt = (at: number): boolean => lines.length === at || numbersOn(lines[at]).length === 1;
  if ((width === number ** 2 && endsAt(2)) || (Math.abs(width - number) <= 1 && endsAt(number + 1) && !isLine))
    return false;
  const mayBeRow =
    (width === 2 && widthOf((lines[2] ?? below).run) === 2) ||
    (/^\S+$/.test(below.text) && /\d/.test(below.text) && text.length >= width - 1);
  if (isLine || !mayBeRow || below.parted || length === 1) return true;
  if (length < lines.length) return paragraphOf(lines.slice(length), false) !== length;
  const stride = vote(list, length);
  return stride > 0 ? lines.length % stride !== 0 : !read(list, length, 1).board;
}

/** Rows of numbers below a size may be part of a board whose first row is short, unless the next size follows. */
function sized(list: List): Block | undefined {
  const size = numbersOn(list.lines[0]);
  const lengths = size.length > 0 ? [size[0] + 1, 2].filter((length) => length <= list.lines.length) : [];
  return lengths
    .map((length) => read(list, length))
    .find((block) => {
      const after = list.lines[block.lines.length];
      const ends = after ? after.parted || numbersOn(after).length === size.length || isExpected(list) : list.ended;
      return block.board && block.tiles.size && (ends || isStandard(block) || block.board.symbols === "letters");
    });
}

function fitsStride(list: List, block: Block): boolean {
  const isNewFold = block.tiles?.shape && !list.good?.shape && !isStandard(block);
  return block.board !== undefined && !isNewFold && likenessOf(block, block.lines.length, isExpected(list)) > 0.5;
}

function vote(list: List, length: number): number {
  const { options } = list.lines[0];
  const boards = (numbersOn(list.count)[0] ?? 1) * (options.goal === "next" ? 2 : 1) - list.found;
  const counted = list.ended && length === list.lines.length && boards > 1 ? length / boards : options.size?.height;
  return strideOf(list.lines.slice(0, length), { ...options, previous: {} }, isExpected(list), counted);
}

/** Something outside the boards says that there are several, or how tall each is. */
function isExpected({ lines: [{ options }], count }: List): boolean {
  return count !== undefined || options.goal === "next" || options.size !== undefined;
}

function read({ lines, good, last }: List, length: number, start = 0): Block {
  const index = good?.index && good.index + (last?.error ? 1 : 0);
  return readBoard(lines.slice(start, start + length), { ...lines[0].options, previous: { ...good, index } });
}

/** Whether a line, by its form, is a whole board and cannot be one row. */
function isOneLiner(block: Block): boolean {
  const {
    tiles,
    lines: [{ marked, error, text }],
  } = block;
  if (marked || error || /^\d+x\d+:./.test(text) || (block.board && /\|\s*\d+$/.test(text) && tiles?.reference))
    return true;
  return (
    tiles?.size !== undefined && (isStandard(block) || (tiles.board.symbols === "letters" && tiles.set.length > 0))
  );
}

/** The lines up to the next empty one, or the next title. Lines that each stand alone may be double-spaced rows. */
function paragraphOf(lines: readonly Line[], titled: boolean): number {
  const isSpaced = lines[1]?.parted === true;
  const end = lines.findIndex(
    (line, at) => at > 0 && (line.parted !== isSpaced || (titled && isTitle(line, lines[0]))),
  );
  return end < 0 ? lines.length : isSpaced && !lines[end].parted ? end - 1 : end;
}

/** The lines that a bad board takes if it begins with its size: its rows, or else up to the next size. */
function lengthBySize(lines: readonly Line[]): number {
  const size = numbersOn(lines[0]);
  const isSize = (line: Line | undefined): boolean => size.length > 0 && numbersOn(line).length === size.length;
  if (lines.length === size[0] + 1 || isSize(lines[size[0] + 1])) return size[0] + 1;
  const next = lines.findIndex((line, at) => at > 0 && isSize(line));
  return next > 1 ? next : 0;
}
