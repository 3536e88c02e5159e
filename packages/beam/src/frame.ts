import { matchTiles } from "@slidewise/assignment";
import { BLANK, type Board, goalOf } from "@slidewise/core";
import { HOLE } from "./layout.ts";

/** A board as the search sees it: turned so that height <= width, walled, and each tile given a home. */
export interface Frame {
  readonly height: number;
  readonly width: number;
  readonly turned: boolean;
  readonly stride: number;
  /** The frame's cell for each of the board's. The last is the corner where the blank belongs. */
  readonly cells: readonly number[];
  /** All cells but the corner. */
  readonly homes: readonly number[];
  readonly rowOf: Int8Array;
  readonly columnOf: Int8Array;
  /** By home: the homes with its label, itself among them. Twins share one array. */
  readonly twins: readonly (readonly number[])[];
  /** By cell: the home of the tile on it at the start. The parity is solvable. */
  readonly start: Uint8Array;
}

export function frameOf(board: Board): Frame {
  const turned = board.height > board.width;
  const height = Math.min(board.height, board.width);
  const width = Math.max(board.height, board.width);
  const stride = width + 1;
  const cells = board.tiles.map((_, index) => {
    const [row, column] = [Math.floor(index / board.width) + 1, (index % board.width) + 1];
    return turned ? column * stride + row : row * stride + column;
  });
  const start = new Uint8Array((height + 1) * stride);
  matchTiles(board).forEach((goal, index) => {
    start[cells[index]] = board.tiles[index] === BLANK ? HOLE : cells[goal];
  });
  const labels = goalOf(board).tiles;
  const homes = cells.slice(0, -1);
  const twins: number[][] = [];
  homes.forEach((home, index) => {
    twins[home] = labels[index] === labels[index - 1] ? twins[homes[index - 1]] : [];
    twins[home].push(home);
  });
  const rowOf = Int8Array.from(start, (_, cell) => Math.floor(cell / stride) - 1);
  const columnOf = Int8Array.from(start, (_, cell) => (cell % stride) - 1);
  return { height, width, turned, stride, cells, homes, rowOf, columnOf, twins, start };
}
