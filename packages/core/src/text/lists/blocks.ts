// Finds where each board of a list begins. It holds few lines, and gives a board as soon as its end is certain.
import { malformed } from "../../puzzle/errors.ts";
import { isSide, MAX_SIDE } from "../../puzzle/validate.ts";
import { isStandard } from "../boards/choose.ts";
import { type Block, readBoard } from "../boards/read-board.ts";
import type { Tiles } from "../boards/tiles.ts";
import { isNamedTitle, isTitle, sampleOf } from "../boards/titles.ts";
import { widthOf } from "../scan/cells.ts";
import { type Flow, takeFrom } from "../scan/flow.ts";
import { type Line, numbersOn } from "../scan/line.ts";
import { count, countOf, lastOf } from "../text.ts";
import { boardsOn, likenessOf, strideOf } from "./likeness.ts";

/** What is known of a list so far. */
interface List {
  /** The lines that no board has taken yet, and whether they are the last. */
  lines: Line[];
  ended: boolean;
  found: number;
  /** The line that says how many boards follow. */
  count?: Line;
  /** It is only read to see what comes of it. */
  isTrial?: boolean;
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
  const singly = takeFrom(flow, (waiting) => waiting.splice(0).flatMap(boardsOn));
  yield* takeFrom(singly, (lines, ended) => {
    [list.lines, list.ended] = [lines, ended];
    const sure = ended ? undefined : certain(list);
    return sure || ended || lines.length >= LOOKAHEAD ? take(list, sure ?? next(list)) : undefined;
  });
  yield* miscount(list);
}

function take(list: List, block: Block | undefined): Block[] {
  if (!block) return [];
  list.lines.splice(0, block.lines.length + block.titles.length);
  list.found++;
  list.last = block;
  if (block.board) [list.good, list.stride] = [block.tiles, Math.min(block.lines.length, block.board.height)];
  return [{ ...block, titles: [...list.titles.splice(0), ...block.titles] }];
}

/** A last, bad block if the count is wrong. It may be of boards with their goals. */
function miscount({ count: line, found }: List): Block[] {
  const [announced] = numbersOn(line);
  if (!line || announced === found || (line.options.goal === "next" && announced === found / 2)) return [];
  const error = malformed(`this announces ${count(announced, "board")}, but the input has ${found}`);
  return [{ lines: [line], titles: [], error }];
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
  else if (found === 0 && !list.count && !list.isTrial && isCount(list)) list.count = lines[0];
  else if (!(ended && found > 0 && lines.length === 1 && /^0(?:\s+0)?$/.test(lines[0].text))) return cut(list, length);
  return void lines.shift();
}

/** The first board of a paragraph, by the first of these rules that holds. */
function cut(list: List, length: number): Block {
  const { lines, good, stride } = list;
  // 1. A board like the one above, or a bad one between two such.
  const withSize = sized(list);
  if (withSize && (good ?? list.last?.tiles)?.size) return withSize;
  const goesOn = stride > 0 && stride <= length && lines[0].parted === (length > 1 && lines[1].parted);
  const alike = goesOn && !(good?.size && numbersOn(lines[0]).length > 0) ? read(list, stride) : undefined;
  const isBetween = (): boolean => length === stride || fitsStride(list, read(list, stride, stride));
  if (alike && (fitsStride(list, alike) || (alike.error && list.last?.error) || isBetween())) return alike;
  // 2. A paragraph, a size with its rows, or a line with its rows marked. No long stretch is searched twice.
  const isNew = length <= MAX_SIDE + 1 || lines[0].number > list.searched;
  const [whole, line] = [isNew ? read(list, length) : undefined, read(list, 1)];
  const isSlipped = whole && length > 1 && likenessOf(whole, length, false) > 0 && !(withSize && isStandard(withSize));
  const isCounted = list.count && Number.isInteger(countedStride(list, length));
  if (whole && (isCounted ? isStandard(whole) : whole.board || isSlipped)) return whole;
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

/** A lone first number counts the boards if that leaves fewer lines bad than taking it for a side or a row. */
function isCount(list: List): boolean {
  const [top, ...rest] = list.lines;
  const [number, second] = numbersOn(top);
  if (!(number < 1e7) || second !== undefined || rest.length === 0 || isStandard(read(list, 1))) return false;
  const counted = trial({ ...list, lines: [...rest], count: top });
  const plain = trial({ ...list, lines: [top, ...rest] });
  const side = plain[0]?.tiles;
  const endsAsSquare = rest.length === number || rest[number]?.text === top.text;
  const isSquare = side?.size && side.taken?.length === 1 && !side.shape && side.misfit < number && endsAsSquare;
  if (isSquare && !counted.some((it) => it.lines.length === 1 && isStandard(it) && !it.tiles?.shape)) return false;
  // The number may be a row that has lost a tile, unless the first board is as tall as the next without it.
  const [one, other] = counted.map(({ tiles }) => tiles);
  const mayBeRow = one?.board.symbols === "numbers" && !one.size && !rest[0].parted && counted[0].lines.length > 1;
  if (mayBeRow && rest[0].run.cells.length <= 2 && (!other || one.height + 1 === other.height)) return false;
  // A count that is right about mostly standard sets is no chance.
  if (counted.length === number && lastOf(counted)?.lines[0] !== top && 2 * countOf(counted, isStandard) > number)
    return true;
  const gain = badLinesOf(plain) - badLinesOf(counted);
  return gain > 0 || (gain === 0 && counted[0]?.board !== undefined);
}

/** A bad board's lines weigh most. A slip from a standard set, or other unusual numbers, weigh little. */
function badLinesOf(blocks: readonly Block[]): number {
  const weightOf = (it: Block): number =>
    it.board ? Number(it.board.symbols === "numbers" && !isStandard(it)) : likenessOf(it, 2, false) ? 1 : 5;
  return blocks.reduce((sum, block) => sum + (block.lines.length + block.titles.length) * weightOf(block), 0);
}

function trial(from: List): Block[] {
  const [list, blocks]: [List, Block[]] = [{ ...from, titles: [...from.titles], isTrial: true }, []];
  while (list.lines.length > 0) blocks.push(...take(list, next(list)));
  return list.ended ? [...blocks, ...miscount(list)] : blocks;
}

/** Rows of numbers below a size may be part of a board whose first row is short, unless the next size follows. */
function sized(list: List): Block | undefined {
  const size = numbersOn(list.lines[0]);
  const lengths = size.length > 0 ? [size[0] + 1, 2].filter((length) => length <= list.lines.length) : [];
  return lengths
    .map((length) => read(list, length))
    .find((block) => {
      const [after, isRun] = [list.lines[block.lines.length], block.lines.length === 2];
      // Among rows of two, every line looks like a size. And a run may be a first row that a slip has lengthened.
      const mayFollow = block.board?.width !== 2 || list.good?.size || isRun;
      const follows = numbersOn(after).length === size.length || (isExpected(list) && !(isRun && list.count));
      const ends = after ? after.parted || (mayFollow && follows) : list.ended;
      const isWhole = isStandard(block) || (block.board?.symbols === "letters" && !isRun);
      return block.board && block.tiles.size && (ends || isWhole);
    });
}

function fitsStride(list: List, block: Block): boolean {
  const isNewFold = block.tiles?.shape && list.good && !list.good.shape && !isStandard(block);
  return block.board !== undefined && !isNewFold && likenessOf(block, block.lines.length, isExpected(list)) > 0.5;
}

/** The lines to a board, if the last paragraph holds the several boards that the count leaves. */
function countedStride({ lines, ended, count, found }: List, length: number): number | undefined {
  const boards = (numbersOn(count)[0] ?? 1) * (lines[0].options.goal === "next" ? 2 : 1) - found;
  return ended && length === lines.length && boards > 1 ? length / boards : undefined;
}

function vote(list: List, length: number): number {
  const { options } = list.lines[0];
  const counted = countedStride(list, length) ?? options.size?.height;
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
  const [{ tiles }, [{ marked, error, text }]] = [block, block.lines];
  const isFramed = /^\d+x\d+:./.test(text) || (block.board && /\|\s*\d+$/.test(text) && tiles?.reference);
  const isSized = tiles?.size && (isStandard(block) || (tiles.board.symbols === "letters" && tiles.set.length > 0));
  return Boolean(marked || error || isFramed || isSized);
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
