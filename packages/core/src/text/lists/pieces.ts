// Cuts a paragraph, or a line, that holds several boards with nothing to mark where each ends.
//
//   paragraph = board | (size rows)+ | board+        in the last, each board takes as many lines as the others
import { malformed } from "../../puzzle/errors.ts";
import { isSide, MAX_SIDE } from "../../puzzle/validate.ts";
import { type Block, choose, isStandard } from "../boards/choose.ts";
import type { Previous } from "../boards/forms.ts";
import { isNear } from "../boards/tiles.ts";
import { numbersOn, widthOf } from "../scan/cells.ts";
import { type Line, lineOf } from "../scan/lines.ts";
import { count, countOf, SIDES } from "../text.ts";

/** The cells of a 2x2. One row of a wider board often looks like that. */
const FEW_CELLS = 4;
/** What may part the boards of one line, the strongest first: `]], [[`, then `], [`, and so on. */
const BETWEEN_BOARDS = [/(?<=[\])}])[\s,;]*(?=[[({]\s*[[({])/, /(?<=[\])}])[\s,;]*(?=[[({])/, /\n/, /;/, /,/, /\s+/];

export const read = (lines: readonly Line[], previous: Previous = {}): Block =>
  choose(lines, { ...lines[0].options, previous });

/**
 * Whether a piece is one whole board, good or bad, and not a slice of another. Of the slices of one board, only one
 * can be near a standard set. Only one has the blank too, but that is proof only where several boards are `expected`.
 */
function isWhole({ tiles, lines }: Block, expected = false): boolean {
  if (lines.length === 1 && (lines[0].marked || lines[0].error)) return true;
  if (!tiles) return false;
  const isLarge = tiles.height * tiles.width > FEW_CELLS;
  if (isNear(tiles) && (isLarge || tiles.distance === 0)) return true;
  // A slip may leave a `#` or a short row, which would pass for the blank.
  if (tiles.faults > 0 || tiles.unmarked === "end" || tiles.grid.flat().includes("#")) return false;
  return Boolean(expected || tiles.size || (lines.length === 1 && (isLarge || !tiles.shape || lines[0].parted)));
}

/** The boards of a paragraph. `stride` is the lines to a board, if the count or the board above tells. */
export function cut(lines: readonly Line[], expected = false, stride = 0, previous?: Previous): Block[] {
  const one = read(lines, previous);
  if (lines.length === 1 || isNear(one.tiles)) return [one];
  const wholeIn = (blocks: readonly Block[]): number => countOf(blocks, (block) => isWhole(block, expected));
  const told = stride > 0 && evenly(lines, stride, previous);
  if (told && ((stride === 1 && previous) || wholeIn(told) >= told.length - 1)) return told;

  // Otherwise the cut that leaves the largest share whole is taken, if that is more than one slip could bring about.
  const strides = [1, ...SIDES, MAX_SIDE + 1].filter((it) => 2 * it <= lines.length + 1);
  const likely = strides.filter((it) => wholeIn([lines.slice(0, it), lines.slice(-it)].map((piece) => read(piece))));
  const cuts = [piecesOf(lines, (at) => lengthBySize(lines, at)), ...likely.map((it) => evenly(lines, it, previous))];
  // Unusual numbers that begin with `#` are more likely a comment and a size than a board.
  const isOdd = (it: Block) => it.board?.symbols === "numbers" && it.tiles?.distance && it.tiles.grid[0][0] === "#";
  const shares = cuts.map((all) => (all.length > 1 && !all.some(isOdd) ? wholeIn(all) / all.length : 0));
  const [share, mayBeOne] = [Math.max(...shares), one.tiles && one.tiles.faults <= 1];
  return (mayBeOne ? share > 0.5 : share >= 0.5) ? cuts[shares.lastIndexOf(share)] : [one];
}

/** A piece of another length is bad. It has one if a standard set then follows, so a lost row spoils only its board. */
export function evenly(lines: readonly Line[], stride: number, previous?: Previous): Block[] {
  const begins = (at: number): boolean => at + stride <= lines.length && isStandard(read(lines.slice(at, at + stride)));
  const lengthAt = (at: number): number =>
    (stride > 2 && !begins(at) && [stride, stride - 1, stride + 1].find((length) => begins(at + length))) || stride;
  return piecesOf(lines, lengthAt, previous).map((block) => {
    const message = `the board takes ${count(block.lines.length, "line")} where the others take ${stride}`;
    return block.lines.length === stride ? block : { lines: block.lines, titles: [], error: malformed(message) };
  });
}

function piecesOf(lines: readonly Line[], lengthAt: (at: number) => number, previous?: Previous): Block[] {
  const blocks: Block[] = [];
  for (let at = 0, last = previous; at < lines.length; ) {
    const block = read(lines.slice(at, at + lengthAt(at)), last);
    if (block.board) last = block.tiles;
    blocks.push(block);
    at += block.lines.length;
  }
  return blocks;
}

/** A size takes one run of all its tiles, or its rows, if the next size follows. Otherwise all up to the next size. */
export function lengthBySize(lines: readonly Line[], start: number): number {
  const size = numbersOn(lines[start]);
  const [height = 0, width = height] = size;
  const isSize = (numbers: number[]): boolean => numbers.length === (size.length || 2) && numbers.every(isSide);
  const endsAfter = (taken: number) => start + taken === lines.length || isSize(numbersOn(lines[start + taken]));
  if (endsAfter(2) && widthOf(lines[start + 1]) === height * width) return 2;
  let length = endsAfter(height + 1) ? height + 1 : 1;
  while (!endsAfter(length)) length++;
  return length;
}

/** The line itself, or a line for each board if most of its pieces are whole ones. */
export function boardsOn(line: Line): Line[] {
  for (const separator of line.error || line.text.length < 11 ? [] : BETWEEN_BOARDS) {
    let { number } = line;
    const pieces = line.text.split(new RegExp(`(${separator.source})`)).flatMap((text) => {
      const start = text.search(/[^\s,;|/"'`[\](){}]/);
      const own = number + text.slice(0, start).split("\n").length - 1;
      number += text.split("\n").length - 1;
      return start < 0 ? [] : { ...line, text, number: own, parted: false };
    });
    const first = pieces.length > 1 ? pieces.slice(0, MAX_SIDE) : [];
    const isBoard = (it: Line): boolean => separator === BETWEEN_BOARDS[0] || isWhole(read([lineOf(it)]));
    if (2 * countOf(first, (it) => it.text.length > FEW_CELLS && isBoard(it)) <= first.length) continue;
    const { board, tiles } = read([line]);
    return board || isNear(tiles) ? [line] : pieces.map((piece) => ({ ...lineOf(piece), marked: true }));
  }
  return [line];
}
