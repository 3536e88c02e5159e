// Finds where each board of a list begins. It holds few lines, and gives a board as soon as its end is certain.
import { malformed } from "../../puzzle/errors.ts";
import { isSide, MAX_SIDE } from "../../puzzle/validate.ts";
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
  /** The last line that a vote has found no boards in. */
  searched: number;
}

/** Ten of the tallest boards, with their sizes: enough to see how a list is laid out. */
const LOOKAHEAD = 10 * (MAX_SIDE + 1);

/** A note names no more titles than this. */
const MOST_TITLES = 100;

export function* blocksIn(flow: Flow<Line>): Flow<Block> {
  const list: List = { lines: [], ended: false, found: 0, titles: [], stride: 0, searched: 0 };
  let sure: Block | undefined;
  const isReady = (lines: Line[]): unknown => {
    list.lines = lines;
    sure = certain(list);
    return sure ?? lines.length >= LOOKAHEAD;
  };
  for (const window of windows(singly(flow), isReady)) {
    if (!window) yield undefined;
    else {
      list.ended = window.ended;
      const block = sure ?? next(list);
      sure = undefined;
      if (block) yield take(list, block);
    }
  }
  // A count may be of boards with their goals. One that is every board's side need not have been a count.
  const [announced] = numbersOn(list.count);
  const side = list.stride > 1 && list.good?.height === list.good?.width && list.good?.width;
  if (list.count && ![list.found, list.count.options.goal === "next" && list.found / 2, side].includes(announced)) {
    const error = malformed(`this announces ${count(announced, "board")}, but the input has ${list.found}`);
    yield { lines: [list.count], titles: [], error };
  }
}

function take(list: List, block: Block): Block {
  list.lines.splice(0, block.lines.length + block.titles.length);
  list.found++;
  list.last = block;
  if (block.board) [list.good, list.stride] = [block.tiles, Math.min(block.lines.length, block.board.height)];
  return { ...block, titles: [...list.titles.splice(0), ...block.titles] };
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

/** The next board, or nothing if the first line was set aside: as a title, a count, or the zeros that end a judge's input. */
function next(list: List): Block | undefined {
  const { lines, ended, found, titles } = list;
  const all = ended && found + titles.length === 0 && !list.count ? read(list, lines.length) : undefined;
  if (all?.board) return all;
  const length = paragraphOf(lines, titles.length > 0);
  if (isTitleOf(list, length)) titles[Math.min(titles.length, MOST_TITLES)] = lines[0];
  else if (found === 0 && !list.count && isCount(list, length)) list.count = lines[0];
  else if (!(ended && found > 0 && lines.length === 1 && /^0(?:\s+0)?$/.test(lines[0].text))) return cut(list, length);
  return void lines.shift();
}

/** The first board of a paragraph, by the first of these rules that holds. */
function cut(list: List, length: number): Block {
  const { lines, good, stride } = list;
  // 1. A board like the one above, or a bad one between two such.
  const withSize = sized(list);
  if (withSize && good?.size) return withSize;
  const goesOn = stride > 0 && stride <= length && lines[0].parted === (length > 1 && lines[1].parted);
  const alike = goesOn && !(good?.size && numbersOn(lines[0]).length > 0) ? read(list, stride) : undefined;
  const isBetween = (): boolean => length === stride || fitsStride(list, read(list, stride, stride));
  if (alike && (fitsStride(list, alike) || (alike.error && list.last?.error) || isBetween())) return alike;
  // 2. A paragraph, a size with its rows, or a line with its rows marked. No long stretch is searched twice.
  const isNew = length <= MAX_SIDE + 1 || lines[0].number > list.searched;
  const [whole, line] = [isNew ? read(list, length) : undefined, read(list, 1)];
  const isSlipped = whole && length > 1 && likenessOf(whole, length, false) > 0 && !(withSize && isStandard(withSize));
  if (whole && (whole.board || isSlipped)) return whole;
  const isApart = isStandard(line) && Math.abs(widthOf(lines[0].run) - widthOf((lines[1] ?? lines[0]).run)) > 1;
  if (withSize || isOneLiner(line) || isApart) return withSize ?? line;
  // 3. Boards with nothing between them, or a bad board, which lasts until the next can begin.
  const bySize = good && !good.size ? 0 : lengthBySize(lines.slice(0, length));
  const voted = isNew && !(good?.size && bySize) ? vote(list, length) : 0;
  if (voted) list.stride = voted;
  else if (isNew) list.searched = lines[length - 1].number;
  return voted || bySize || !alike?.error ? read(list, voted || bySize || length) : alike;
}

/** In a list of a board a line, words after the first board are a bad line. */
function isTitleOf(list: List, length: number): boolean {
  const { lines, stride, last } = list;
  const near = length > 1 ? lines.slice(0, length) : lines.length > 1 ? lines.slice(1) : last?.lines;
  const isSentence = stride === 1 && lines[0].parted && /^[A-Z][a-z]+ \D+$/.test(lines[0].text);
  if (stride === 1 || !near) return isSentence || isNamedTitle(lines[0]);
  return isTitle(lines[0], sampleOf(near.slice(0, MAX_SIDE))) && !read(list, 1).board;
}

/** A lone first number counts the boards, unless it is the first one's side, or a row of it. */
function isCount(list: List, length: number): boolean {
  const { lines } = list;
  const [[number, second], [{ text }, below]] = [numbersOn(lines[0]), lines];
  if (!(number < 1e7) || second !== undefined || !below || isStandard(read(list, 1))) return false;

  const isLine = lines.slice(1, 3).some((_, at) => {
    const { board, tiles } = read(list, 1, 1 + at);
    return board && (!tiles.shape || tiles.size || (board.width > 2 && tiles.lacking === 0 && !tiles.guess));
  });
  const [width, next] = lines.slice(1, 3).map(({ marked, run }) => (marked ? Number.NaN : widthOf(run)));
  const endsAt = (at: number): boolean => lines.length === at || isSide(Number(lines[at]?.text));
  if ((width === number ** 2 && endsAt(2)) || ([width, next].includes(number) && endsAt(number + 1) && !isLine))
    return false;
  const mayBeRow = (width === 2 && (next ?? 2) === 2) || (/^\d\S+$/.test(below.text) && text.length >= width - 1);
  if (length > 1 && read(list, length).error?.reason === "ambiguous" && !isLine) return false;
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
  const isNewFold = block.tiles?.shape && list.good && !list.good.shape && !isStandard(block);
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
  const isSize = (line: Line | undefined): boolean => numbersOn(line).length === size.length;
  if (size.length === 0 || !size.every(isSide)) return 0;
  if (lines.length === size[0] + 1 || isSize(lines[size[0] + 1])) return size[0] + 1;
  const next = lines.findIndex((line, at) => at > 0 && isSize(line));
  return next > 1 ? next : 0;
}
