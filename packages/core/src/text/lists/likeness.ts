// Where nothing marks a list's boards, the pieces that it could be cut into vote.
import { MAX_SIDE } from "../../puzzle/validate.ts";
import { type Choice, choose, isStandard } from "../boards/choose.ts";
import type { Setting } from "../boards/forms.ts";
import { isSlip } from "../boards/tiles.ts";
import { widthOf } from "../scan/cells.ts";
import { type Line, lineOf } from "../scan/line.ts";
import { countOf } from "../text.ts";

/** The cells of a 2x2. One row of a wider board often looks like that. */
const FEW_CELLS = 4;
const VOTERS = 32;
/** What may part the boards of one line, the strongest first: `]], [[`, then `], [`, and so on. */
const BETWEEN_BOARDS = [/(?<=[\])}])[\s,;]*(?=[[({]\s*[[({])/, /(?<=[\])}])[\s,;]*(?=[[({])/, /\n/, /;/, /,/, /\s+/];

/**
 * How sure it is, from 0 to 1, that some lines are one whole board, good or bad, and not a slice of another.
 *
 * Of the slices of one board, only one can be near a standard set, and only one has the blank. But a slip can add a
 * blank, so a grid with no more than that to show counts only where several boards are `expected`.
 */
export function likenessOf(choice: Choice, lines: number, expected: boolean): number {
  if (!choice.tiles) return 0;
  const { lacking, board, shape, height, size, tentative, unmarked } = choice.tiles;
  const isLarge = board.tiles.length > FEW_CELLS;
  const isNear = isLarge && board.symbols === "numbers" && isSlip(lacking, board.tiles.length);
  if (isStandard(choice) || isNear) return choice.board ? 1 : 0.8;
  // A stray `#` would pass for the blank of a row that fills a square.
  if (shape && !size && choice.tiles.cells.flat().some(({ text }) => text === "#")) return 0;
  if (choice.board) return (lines === 1 ? !shape || isLarge || size : expected && unmarked !== "end") ? 0.9 : 0;
  return lines === 1 && !shape && !tentative && height > 1 ? 0.5 : 0;
}

/** The lines to a board that make most of them boards. `counted` is what the list's count or size would give. */
export function strideOf(lines: readonly Line[], setting: Setting, expected: boolean, counted?: number): number {
  let best = { stride: 0, score: 0.5 };
  for (const stride of new Set([counted ?? 1, widthOf(lines[0].run), ...Array(MAX_SIDE + 2).keys()])) {
    if (!Number.isInteger(stride) || stride < 1 || 2 * stride > lines.length || best.score === 1) continue;
    const pieces = Math.min(Math.ceil(lines.length / stride), VOTERS);
    const read = (at: number): Choice => choose(lines.slice(at * stride, (at + 1) * stride), setting);
    let mean = 1;
    for (let at = 0; at < pieces && (mean > best.score || stride === counted); at++) {
      mean -= (1 - likenessOf(read(at), stride, expected)) / pieces;
    }
    // Only a stride that explains every line overrules the count.
    const score = stride === counted && mean > 1e-9 ? Math.max(mean, 0.89) : mean;
    if (score > best.score + 1e-9) best = { stride, score };
  }
  return best.stride;
}

/** The line itself, or a line for each board if it holds several. */
export function boardsOn(line: Line): Line[] {
  for (const separator of line.error || line.text.length < 11 ? [] : BETWEEN_BOARDS) {
    let { number } = line;
    const pieces = line.text.split(new RegExp(`(${separator.source})`)).flatMap((text) => {
      const start = text.search(/[^\s,;|/"'`[\](){}]/);
      const own = number + text.slice(0, start).split("\n").length - 1;
      number += text.split("\n").length - 1;
      return start < 0 ? [] : { ...line, text, number: own, parted: false };
    });
    const voters = pieces.slice(0, VOTERS);
    const most = (test: (piece: Line) => boolean): boolean => 2 * countOf(voters, test) > voters.length;
    if (pieces.length < 2 || !most(({ text }) => text.length > FEW_CELLS)) continue;
    if (
      separator === BETWEEN_BOARDS[0] ||
      most((it) => likenessOf(choose([lineOf(it)], line.options), 1, false) > 0.5)
    ) {
      const whole = choose([line], line.options);
      const isOne = whole.board || likenessOf(whole, 1, false) > 0.5;
      return isOne ? [line] : pieces.map((piece) => ({ ...lineOf(piece), marked: true }));
    }
  }
  return [line];
}
