import { matchTiles } from "@slidewise/assignment";
import { BLANK, type Board, goalOf } from "@slidewise/core";
import { HOLE } from "./codes.ts";
import type { Grid } from "./grid.ts";

/** By dense index: the home of the tile on it, the hole, or the wall. */
export type Position = Uint16Array;

/** A board as the search sees it: turned so that height <= width, walled, and each tile given a home. */
export interface Frame {
  readonly grid: Grid;
  readonly height: number;
  readonly width: number;
  readonly turned: boolean;
  /** The dense index of each of the board's cells. */
  readonly denseIndices: readonly number[];
  readonly blankHome: number;
  /** All other dense indices. */
  readonly homes: readonly number[];
  /** By home: the homes with its label, itself among them. Twins share one array. */
  readonly twins: readonly (readonly number[])[];
  /** Its parity is solvable. */
  readonly start: Position;
}

/** The weights were learned on goals whose equal tiles lie side by side. More than this many, scattered, mislead them. */
const MOST_SCATTERED_TWINS = 9;

/** For a board in its standard form, with the goal's blank anywhere. Beyond `mostScattered` tiles of a label, only runs of them in the goal are twins. */
export function frameOf(grid: Grid, board: Board, mostScattered: number = MOST_SCATTERED_TWINS): Frame {
  const turned = board.height > board.width;
  const denseIndices = board.tiles.map((_, index) => {
    const [row, column] = [Math.floor(index / board.width) + 1, (index % board.width) + 1];
    return turned ? column * grid.denseStride + row : row * grid.denseStride + column;
  });
  const start = new Uint16Array(grid.denseCount);
  matchTiles(board).forEach((goal, index) => {
    start[denseIndices[index]] = board.tiles[index] === BLANK ? HOLE : denseIndices[goal];
  });
  const homes: number[] = [];
  const twins: number[][] = [];
  const homesOfLabel = new Map<number, number[]>();
  const labels = goalOf(board).tiles;
  labels.forEach((label, index) => {
    if (label === BLANK) return;
    const run = homesOfLabel.get(label);
    const isApart =
      run && label !== labels[index - 1] && labels.filter((other) => other === label).length > mostScattered;
    const home = denseIndices[index];
    twins[home] = (!isApart && run) || [];
    twins[home].push(home);
    homesOfLabel.set(label, twins[home]);
    homes.push(home);
  });
  const [height, width] = turned ? [board.width, board.height] : [board.height, board.width];
  return {
    grid,
    height,
    width,
    turned,
    denseIndices,
    blankHome: denseIndices[labels.indexOf(BLANK)],
    homes,
    twins,
    start,
  };
}

/** From the kernel's cells to the board's. */
export function onBoard({ grid, denseIndices }: Frame, cells: readonly number[]): number[] {
  const padded = denseIndices.map((dense) => grid.paddedOf(dense));
  return cells.map((cell) => padded.indexOf(cell));
}
