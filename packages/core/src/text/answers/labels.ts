import { BLANK, type Board } from "../../puzzle/board.ts";
import { isLegal, slideInPlace } from "../../puzzle/moves.ts";
import { namesOf } from "../../puzzle/naming.ts";
import { type Fault, illegalMove } from "../../puzzle/replay.ts";
import { place, quote } from "../text.ts";
import { misworded } from "./reading.ts";

const CLICK = /(?:(\d+)(?: ?(left|right|up|down|[LRUD])\b)?|([^\s,;"'[\]()]))(?:@(\d+),(\d+))?/gi;

/**
 * The labels of the tiles clicked. A number may have the way that it goes: `7L`. A label that could be either of two
 * equal tiles needs that, or its cell: `t@2,3`.
 */
export function readLabels(board: Board, text: string, moves: number[]): Fault | undefined {
  const { width } = board;
  const tiles = [...board.tiles];
  const labels = new Map(namesOf(board).map((name, cell) => [name, tiles[cell]]));
  let blank = tiles.indexOf(BLANK);
  const wayOf = (cell: number): string => (cell % width === blank % width ? "DU" : "RL")[Number(cell > blank)];
  for (const [word, number, way, letter, row, column] of text.matchAll(CLICK)) {
    const name = number ?? letter;
    const move = moves.length + 1;
    const tile = labels.get(name.toLowerCase().replace(/^0+(?=\d)/, ""));
    if (!tile) return misworded(move, word, "is not a tile of the board");
    const named = row ? (Number(row) - 1) * width + Number(column) - 1 : undefined;
    const cells: number[] = [];
    for (let cell = tiles.indexOf(tile); cell >= 0; cell = tiles.indexOf(tile, cell + 1)) {
      const isMeant = (named ?? cell) === cell && (!way || way[0].toUpperCase() === wayOf(cell));
      if (isMeant && isLegal(board, blank, cell)) cells.push(cell);
    }
    const [cell, twin] = cells;
    if (!cells.length) return illegalMove(move, `${quote(word)} cannot move with the blank at ${place(blank, width)}`);
    if (twin !== undefined) {
      const advice = `write ${name}@${Math.floor(cell / width) + 1},${(cell % width) + 1} for the first`;
      return misworded(move, word, `could be at ${place(cell, width)} or at ${place(twin, width)}: ${advice}`);
    }
    slideInPlace(tiles, width, blank, cell);
    moves.push(cell);
    blank = cell;
  }
  return undefined;
}
