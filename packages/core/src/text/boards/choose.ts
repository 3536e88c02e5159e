// The one place that chooses among a text's readings.
import { BoardError, malformed, type Remedy } from "../../puzzle/errors.ts";
import { isSide, MAX_SIDE } from "../../puzzle/validate.ts";
import type { WrittenBoard } from "../format-board.ts";
import { type Line, numbersOn } from "../scan/line.ts";
import { countOf, shapeOf } from "../text.ts";
import { errorOf, MARK_ROWS } from "./faults.ts";
import { readingsOf, type Setting } from "./forms.ts";
import { isSlip, lackingFrom, type Tiles, tilesOf } from "./tiles.ts";

/** What some lines hold, taken as one board. `tiles` is the reading that was chosen, or else the nearest. */
export type Choice =
  | { readonly board: WrittenBoard; readonly tiles: Tiles; readonly error?: undefined }
  | { readonly board?: undefined; readonly tiles?: Tiles; readonly error: BoardError };

/** Its tiles are a standard set, each once, so it is neither part of a larger board nor several. */
export const isStandard = ({ board, tiles }: Choice): boolean => board !== undefined && tiles?.lacking === 0;

export function choose(lines: readonly Line[], setting: Setting): Choice {
  const broken = lines.find((line) => line.error)?.error ?? oversize(lines);
  if (broken) return { error: broken };
  const readings = readingsOf(lines, setting);
  const fitting = readings.filter(({ misfit }) => misfit === 0).map((reading) => tilesOf(reading, setting));
  // A far-fetched reading needs a standard set, and a blank that is no guess itself.
  const good = fitting.filter((it) => it.faults === 0 && !(it.tentative && (it.lacking > 0 || it.guess)));
  const doubted = good.filter((tiles) => !setting.size && hidesSlip(tiles, lines[0]));
  const undoubted = good.filter((it) => !doubted.includes(it));
  const [tiles, ...rivals] = preferred(undoubted, setting);
  const doubts = tiles?.lacking ? doubted.filter(({ size }) => size) : [];
  if (tiles && rivals.length + doubts.length === 0) return { board: tiles.board, tiles };
  if (tiles) return { tiles, error: ambiguity([...doubts, tiles, ...rivals]) };
  const faulty = readings.map((reading) => tilesOf(reading, setting)).filter(({ faults }) => faults > 0);
  const [nearest] = faulty.sort((a, b) => distance(a) - distance(b) || a.lacking - b.lacking);
  const error = nearest ? errorOf(nearest, setting) : malformed("the tiles fill no board", { reason: "bad-shape" });
  if (doubted.length === 0) return { tiles: nearest, error };
  const message = `${error.message}. Or else it is a ${shapeOf(doubted[0])} board with unusual numbers`;
  const remedies = doubted.map(remedyOf);
  return { tiles: nearest, error: malformed(message, { ...error, reason: "ambiguous", remedies }) };
}

/** How far a reading is from a board. What it assumes counts beside its faults. */
function distance({ faults, tentative, shape, misfit, taken, size }: Tiles): number {
  const unshaped = shape !== "open" ? 0 : misfit ? 0.1 : 1;
  const loneNumber = taken?.length !== 1 ? 0 : size ? 0.25 : 1.5;
  return faults + (tentative ? 0.5 : 0) + unshaped + loneNumber;
}

/** A standard set puts the other readings out. Then come a stated size, the form of the list so far, and plain rows. */
function preferred(candidates: Tiles[], { previous }: Setting): Tiles[] {
  const preferences: ((tiles: Tiles) => unknown)[] = [
    ({ lacking }) => lacking === 0,
    ({ size }) => size,
    ({ index }) => previous && index === (previous.index ?? 0) + 1 && (previous.index || !previous.reference),
    ({ reference }) => previous?.reference !== undefined && reference !== undefined,
    ({ tentative }) => !tentative,
  ];
  const left = preferences.reduce((kept, test) => (kept.some(test) ? kept.filter(test) : kept), candidates);
  const keys = left.map(({ board }) => `${board.width} ${board.tiles}`);
  return left.filter((_, at) => keys.indexOf(keys[at]) === at);
}

/**
 * Whether a reading may be what a slip has left of another board. Its tiles would be nearer to a standard set with the
 * numbers of its size, or with a tile in each digit of its run. Or they repeat, and it begins with what would do as a size.
 */
function hidesSlip({ board, lacking, size, taken = [], shape, unmarked }: Tiles, top: Line): boolean {
  const { tiles, width, symbols } = board;
  if (symbols === "letters" || lacking === 0) return false;
  if (unmarked === "end" && numbersOn(top).length === width - 1) return true;
  const looksSized = shape ? Math.abs(tiles[0] * tiles[1] + 2 - tiles.length) === 1 : numbersOn(top)[1] === width;
  if (!size && looksSized && top.run.cells.length > 1 && isSide(tiles[0]) && new Set(tiles).size < tiles.length)
    return true;
  const digits = shape && tiles.length < 10 ? [...tiles.join("")].map(Number) : tiles;
  return [[...taken, ...tiles], digits].some((values) => {
    const missing = lackingFrom(values, values.length - 1);
    // A stated size wins a tie, unless the run is a square with one tile doubled.
    const tie = !size || (shape && Number.isInteger(Math.sqrt(values.length - 1))) ? 1 : 0;
    return values.length > tiles.length && missing < lacking + tie && isSlip(missing, values.length);
  });
}

function remedyOf({ height, width, board }: Tiles): Remedy {
  return { option: "size", value: { height, width }, to: `read it as ${shapeOf(board)}`, board };
}

function ambiguity(rivals: Tiles[]): BoardError {
  const frameOf = ({ size, index, reference, tentative }: Tiles): string => {
    if (size && rivals.some((rival) => !rival.size)) return " after its size";
    if (index !== undefined) return " after an index";
    return tentative && reference !== undefined ? " before a reference length" : "";
  };
  const settled = rivals.filter((one) => countOf(rivals, (other) => shapeOf(other) === shapeOf(one)) === 1);
  const markNumbers = 'write an index as "1:" before the tiles, or a length as "| 57" after them';
  const advice = settled.length === rivals.length ? MARK_ROWS : markNumbers;
  const message = `the tiles could be ${rivals.map((it) => shapeOf(it) + frameOf(it)).join(" or ")}: ${advice}`;
  return malformed(message, { reason: "ambiguous", remedies: settled.map(remedyOf) });
}

/** Past twice the largest board's cells, or 32 characters for each of them, no reading is worth trying. */
function oversize(lines: readonly Line[]): BoardError | undefined {
  const cells = lines.flatMap(({ run }) => run.cells);
  const weight = cells.reduce((sum, { text }) => sum + Math.max(16, text.length), 0);
  if (weight <= 32 * MAX_SIDE ** 2) return undefined;
  return new BoardError("oversize", `the board has too many tiles: each side must be 2 to ${MAX_SIDE}`);
}
