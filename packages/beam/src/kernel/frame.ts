import { matchTiles } from "@slidewise/assignment";
import { BLANK, type Board, goalOf } from "@slidewise/core";
import { DENSE_COUNT, DENSE_STRIDE, HOLE, STRIDE } from "./grid.ts";

/** By dense index: the home of the tile on it, the hole, or the wall. */
export type Position = Uint8Array;

/** A board as the search sees it: turned so that height <= width, walled, and each tile given a home. */
export interface Frame {
  readonly height: number;
  readonly width: number;
  readonly turned: boolean;
  /** The dense index of each of the board's cells. */
  readonly denseIndices: readonly number[];
  /** All dense indices but the blank's in the goal. */
  readonly homes: readonly number[];
  /** By home: the homes with its label, itself among them. Twins share one array. */
  readonly twins: readonly (readonly number[])[];
  /** Its parity is solvable. */
  readonly start: Position;
}

/** Rows and columns count from 0 here. */
export const rowOf = (dense: number): number => Math.floor(dense / DENSE_STRIDE) - 1;
export const columnOf = (dense: number): number => (dense % DENSE_STRIDE) - 1;
export const paddedOf = (dense: number): number => (rowOf(dense) + 1) * STRIDE + columnOf(dense) + 1;
export const denseOf = (cell: number): number => Math.floor(cell / STRIDE) * DENSE_STRIDE + (cell % STRIDE);

/** The weights were learned on goals whose equal tiles lie side by side. More than this many, scattered, mislead them. */
const MOST_SCATTERED_TWINS = 9;

/** For a board in its standard form. Beyond `mostScattered` tiles of a label, only runs of them in the goal are twins. */
export function frameOf(board: Board, mostScattered: number = MOST_SCATTERED_TWINS): Frame {
  const turned = board.height > board.width;
  const denseIndices = board.tiles.map((_, index) => {
    const [row, column] = [Math.floor(index / board.width) + 1, (index % board.width) + 1];
    return turned ? column * DENSE_STRIDE + row : row * DENSE_STRIDE + column;
  });
  const start = new Uint8Array(DENSE_COUNT);
  matchTiles(board).forEach((goal, index) => {
    start[denseIndices[index]] = board.tiles[index] === BLANK ? HOLE : denseIndices[goal];
  });
  const homes: number[] = [];
  const twins: number[][] = [];
  const homesOfLabel = new Map<number, number[]>();
  goalOf(board).tiles.forEach((label, index, labels) => {
    if (label === BLANK) return;
    const isApart = label !== labels[index - 1] && labels.filter((other) => other === label).length > mostScattered;
    const home = denseIndices[index];
    twins[home] = (!isApart && homesOfLabel.get(label)) || [];
    twins[home].push(home);
    homesOfLabel.set(label, twins[home]);
    homes.push(home);
  });
  const [height, width] = turned ? [board.width, board.height] : [board.height, board.width];
  return { height, width, turned, denseIndices, homes, twins, start };
}
