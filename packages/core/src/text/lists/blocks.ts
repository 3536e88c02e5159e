// Finds the lines that each board of a list takes. It holds few lines, and gives a board as soon as its end is certain.
//
//   list = [count] (title* paragraph)* ["0" | "0 0"]        pieces.ts has the paragraph
import { malformed } from "../../puzzle/errors.ts";
import { MAX_SIDE } from "../../puzzle/validate.ts";
import { type Block, isStandard } from "../boards/choose.ts";
import { isNear, type Tiles } from "../boards/tiles.ts";
import { isTitle, NAMED_TITLE, readBoard, sampleOf } from "../boards/titles.ts";
import { numbersOn } from "../scan/cells.ts";
import { type Flow, takeFrom } from "../scan/flow.ts";
import type { Line } from "../scan/lines.ts";
import { count, lastOf, SIDES } from "../text.ts";
import { boardsOn, cut, evenly, lengthBySize, read } from "./pieces.ts";

/** What is known of a list so far. */
interface List {
  found: number;
  /** The line that says how many boards follow. */
  count?: Line;
  /** What was passed over since the last board. */
  titles: Line[];
  last?: Block;
  lastGood?: Tiles;
}

/** Ten of the tallest boards, with their sizes: enough to see how a list is laid out. */
const LOOKAHEAD = 10 * (MAX_SIDE + 1);
const CLOSING = /^0(?:\s+0)?$/;

export function* blocksIn(flow: Flow<Line>): Flow<Block> {
  const list: List = { found: 0, titles: [] };
  const singly = takeFrom(flow, (waiting) => waiting.splice(0).flatMap(boardsOn));
  yield* takeFrom(singly, (lines, ended) =>
    next(list, lines, ended)?.map((block) => {
      lines.splice(0, block.lines.length + block.titles.length);
      Object.assign(list, { found: list.found + 1, last: block }, block.board && { lastGood: block.tiles });
      return { ...block, titles: [...list.titles.splice(0), ...block.titles] };
    }),
  );
  // The number may also count boards with their goals, or be the side of them all.
  const [{ found, lastGood }, [number]] = [list, numbersOn(list.count)];
  const isSide = lastGood?.height === number && lastGood?.width === number;
  if (!list.count || isSide || found === number || (list.count.options.goal === "next" && found === 2 * number)) return;
  const error = malformed(`this announces ${count(number, "board")}, but the input has ${found}`);
  yield { lines: [list.count], titles: [], error };
}

/** The first boards, or none if the count, a title or a judge's closing zeros were set aside. Nothing, to wait for more. */
function next(list: List, lines: Line[], ended: boolean): Block[] | undefined {
  const isFirst = list.found === 0 && !list.count;
  const mayBeCount = isFirst && numbersOn(lines[0]).length === 1;
  const mayBeCertain = !mayBeCount && lines.length === (numbersOn(lines[0])[0] ?? 0) + 1;
  if (!ended && lines.length < LOOKAHEAD) return mayBeCertain ? certain(list, lines) : undefined;
  if (mayBeCount && lines.length > 1 && isCount(lines)) list.count = lines.shift();
  else if (ended && list.found > 0 && lines.length === 1 && CLOSING.test(lines[0].text)) lines.shift();
  else if (beginsWithTitle(lines, list.last)) list.titles.splice(LOOKAHEAD, 1, ...lines.splice(0, 1));
  else {
    // One board may have empty lines anywhere.
    const all = ended && isFirst ? readBoard(lines) : undefined;
    return all?.board && cut(all.lines).length === 1 ? [all] : (certain(list, lines) ?? paragraph(list, lines, ended));
  }
  return [];
}

/** The first board, if no later line could change it: a size and its rows, or a line that cannot be one row. */
function certain({ last, lastGood }: List, lines: readonly Line[]): Block[] | undefined {
  const [[height = 0], { marked, text, error }] = [numbersOn(lines[0]), lines[0]];
  const block = read(lines.slice(0, height + 1), lastGood);
  const { board, tiles } = block;
  if (!board) return error || (marked && last?.lines.length === 1) ? [block] : undefined;
  // Among rows of two numbers, every line looks like a size.
  const isSized = tiles.size && (board.symbols === "letters" || (!tiles.distance && (!height || board.width > 2)));
  return isSized || marked || (tiles.reference !== undefined && /\| *\d+$/.test(text)) ? [block] : undefined;
}

/** The boards of the first paragraph. Each is as tall as the board straight above, or as the count makes it. */
function paragraph({ found, count, titles, last, lastGood }: List, lines: readonly Line[], ended: boolean): Block[] {
  const own = paragraphOf(ended && lines.length > 1 && CLOSING.test(lastOf(lines).text) ? lines.slice(0, -1) : lines);
  const [{ parted }, { size, goal }] = [lines[0], lines[0].options];
  const counted = own.length / numbersOn(count)[0] / (goal === "next" ? 2 : 1);
  const isCounted = found === 0 && ended && lines.length - own.length < 2 && Number.isInteger(counted);
  const goesOn = last?.lines.length === 1 ? !parted || lines[1]?.parted : !parted && !last?.tiles?.size;
  const stride = last && goesOn && titles.length === 0 ? last.lines.length : isCounted ? counted : 0;
  const blocks = cut(own, Boolean(count || size || goal === "next"), stride, lastGood);
  // The last piece may go on below the lines that have come.
  return !ended && own.length === lines.length && blocks.length > 1 ? blocks.slice(0, -1) : blocks;
}

/** The lines up to the next empty one or title. Lines that each stand alone are one, as they may be double-spaced rows. */
function paragraphOf(lines: readonly Line[]): Line[] {
  const isSpaced = lines[1]?.parted === true;
  const below = lines.findIndex((line, at) => at > 0 && (isSpaced ? lines[at + 1]?.parted === false : line.parted));
  const all = lines.slice(0, below < 0 ? undefined : below);
  const sample = sampleOf(all.slice(0, MAX_SIDE));
  const title = all.findIndex((line, at) => at > 0 && isTitle(line, sample));
  return title < 0 ? all : all.slice(0, title);
}

/** Words straight below a board of one line are a bad line, and two words of one length may be rows without a blank. */
function beginsWithTitle(lines: readonly Line[], last?: Block): boolean {
  const [{ text, parted }, below] = lines;
  const areRows = below?.parted === false && below.text.length === text.length && /^[a-z]+$/i.test(text + below.text);
  if (areRows || (last?.lines.length === 1 && !parted)) return NAMED_TITLE.test(text);
  return isTitle(lines[0], sampleOf(lines.slice(0, MAX_SIDE)) ?? sampleOf(last?.lines ?? []));
}

/** A lone first number is a count, unless it is the first board's side, or is wrong as a count and may be a row. */
function isCount(lines: readonly Line[]): boolean {
  const [[number], { tiles }] = [numbersOn(lines[0]), read(lines.slice(0, lengthBySize(lines, 0)))];
  const isLetters = tiles?.board.symbols === "letters";
  if (tiles?.size?.width === number && (isLetters ? tiles.faults <= 1 : isNear(tiles))) return false;
  const stride = (lines.length - 1) / number;
  if (number > 1 && Number.isInteger(stride) && cut(lines.slice(1), isLetters, stride).length === number) return true;
  const [first] = cut(paragraphOf(lines));
  if (first.board ? first.tiles.unmarked !== "end" : first.tiles?.distance === 1) return false;
  const heights = SIDES.filter((height) => height < lines.length && lines.length % height === 0);
  return !heights.some((height) => evenly(lines.slice(height), height).every(isStandard));
}
