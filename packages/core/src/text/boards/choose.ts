// The one place that chooses among a text's readings.
import { BoardError, malformed } from "../../puzzle/errors.ts";
import type { WrittenBoard } from "../../puzzle/naming.ts";
import { MAX_SIDE } from "../../puzzle/validate.ts";
import { cellsOf } from "../scan/cells.ts";
import type { Line } from "../scan/lines.ts";
import { countOf, shapeOf } from "../text.ts";
import { type Previous, readingsOf, type Setting } from "./forms.ts";
import { ambiguity, errorOf, severalBoards } from "./messages.ts";
import { isNear, type Tiles, tilesOf } from "./tiles.ts";

/** Some lines read as one board, and the `titles` passed over. `tiles` is the reading that was chosen, or the nearest. */
export type Block = { readonly lines: readonly Line[]; readonly titles: readonly Line[] } & (
  | { readonly board: WrittenBoard; readonly tiles: Tiles; readonly error?: undefined }
  | { readonly board?: undefined; readonly tiles?: Tiles; readonly error: BoardError }
);

const TOO_MANY = `the board has too many tiles: each side must be 2 to ${MAX_SIDE}`;
/** A bit each for an index and a reference length round the tiles. */
const frameOf = (it: Previous = {}): number => Number(it.index !== undefined) + 2 * Number(it.reference !== undefined);

/** Its tiles are a standard set, each once, so it is neither part of a larger board nor several. */
export const isStandard = ({ board, tiles }: Block): boolean => board !== undefined && tiles.distance === 0;

export function choose(lines: readonly Line[], setting: Setting, titles: readonly Line[] = []): Block {
  const refuse = (error: BoardError, tiles?: Tiles): Block => ({ lines, titles, tiles, error });
  const broken = lines.find((line) => line.error)?.error;
  // Past twice the largest board's cells, or 32 characters for each of them, no reading is worth trying.
  const weight = cellsOf(lines).reduce((sum, { length }) => sum + Math.max(16, length), 0);
  if (broken || weight > 32 * MAX_SIDE ** 2) return refuse(broken ?? new BoardError("oversize", TOO_MANY));
  const all = readingsOf(lines, setting);
  const readings = all.filter(({ misfit }) => !misfit).map((reading) => tilesOf(reading, setting));
  // Letters and standard sets are beyond doubt, which saves looking at readings that do not fit.
  const isClear = (it: Tiles): boolean => !it.faults && !it.tentative && (!it.distance || it.distance === Infinity);
  if (!readings.some(isClear)) readings.push(...all.filter(({ misfit }) => misfit).map((it) => tilesOf(it, setting)));
  const isLikeLast = (it: Tiles): unknown => !it.distance && frameOf(it) && frameOf(it) === frameOf(setting.previous);
  // Being tentative is a little worse than a cell dropped or doubled, unless the list has that form.
  const costOf = (it: Tiles): number => it.distance + (it.tentative && !isLikeLast(it) ? 1.5 : 0);
  const near = readings.filter(isNear).sort((a, b) => costOf(a) - costOf(b));

  // 1. Each preference in turn puts out the readings that miss it.
  const isFarFetched = (it: Tiles): unknown => it.tentative && (it.distance || it.guess || it.shape === "open");
  let sound = readings.filter((it) => it.faults === 0 && !isFarFetched(it));
  const preferences = [(it: Tiles) => !it.distance, (it: Tiles) => it.size, isLikeLast, (it: Tiles) => !it.tentative];
  for (const test of preferences) if (sound.some(test)) sound = sound.filter(test);
  const [tiles, ...rivals] = new Map(sound.map((it) => [`${it.width} ${it.board.tiles}`, it])).values();

  // 2. If none is a board, the nearest says why.
  if (!tiles) {
    const strainOf = (it: Tiles): number => it.faults + (it.tentative || it.shape === "open" ? 0.5 : 0);
    const nearest = [...near, ...readings.sort((a, b) => strainOf(a) - strainOf(b))].find(({ faults }) => faults > 0);
    return refuse(nearest ? errorOf(nearest, setting) : malformed("the tiles fill no board"), nearest);
  }

  // 3. A board is refused if it has a rival or, unless its size was asked for, may be what a slip has left of another.
  const isLikely = (it: Tiles): boolean => tiles.distance > 0 || costOf(it) < costOf(tiles);
  const doubt = (setting.size || tiles.board.symbols === "letters" ? [] : near)
    .filter((it) => it.faults <= 1 && !(it.tentative && frameOf(it)))
    .find((it) => isLikely(it) && (shapeOf(it) !== shapeOf(tiles) || (tiles.distance && it.faults)));
  if (doubt?.faults) return refuse(ambiguity([tiles, ...rivals], errorOf(doubt, setting)), doubt);
  if (doubt || rivals.length > 0) return refuse(ambiguity([tiles, ...rivals].concat(doubt ?? [])), doubt ?? tiles);

  // 4. Two guesses never prop each other up: what was set aside may hold the blank, and a short top row may be a count.
  const isPropped = titles.some(({ cells }) => cells.length === tiles.width) || lines.some((it) => it.besideComment);
  const isGuess = tiles.guess && tiles.unmarked !== "gap" && !tiles.size;
  if (isGuess && (isPropped || (tiles.distance && /^\d+$/.test(lines[0].text)))) return refuse(errorOf(tiles, setting));

  // 5. A board that lacks its blank must not merge with the next.
  const paragraphs = countOf(lines, (line, at) => (at === 0 || line.parted) && lines[at + 1]?.parted === false);
  const isMerged = paragraphs > 1 || (lines.length > 1 && lines.some(({ marked }) => marked));
  if (isMerged && tiles.distance && !tiles.size) return refuse(severalBoards());
  return { lines, titles, tiles, board: tiles.board };
}
