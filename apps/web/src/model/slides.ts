import { BLANK, type Board } from "@slidewise/core";

/** The way the tiles go, which is opposite to the way the blank goes. */
export type Direction = "left" | "right" | "up" | "down";

export interface Slide {
  readonly direction: Direction;
  /** The cells of the tiles that move, from the blank's neighbour to the tile clicked. */
  readonly cells: readonly number[];
}

/** What a click on `cell` does. The click must be legal. */
export function slideOf({ width, tiles }: Board, cell: number): Slide {
  const blank = tiles.indexOf(BLANK);
  const inRow = Math.floor(cell / width) === Math.floor(blank / width);
  const stride = Math.sign(cell - blank) * (inRow ? 1 : width);
  const [towardStart, towardEnd]: Direction[] = inRow ? ["left", "right"] : ["up", "down"];
  return {
    direction: stride > 0 ? towardStart : towardEnd,
    cells: Array.from({ length: (cell - blank) / stride }, (_, index) => blank + (index + 1) * stride),
  };
}

/** The click that slides `count` tiles in `direction`, or as many as there are. */
export function moveToward(board: Board, direction: Direction, count: number): number | undefined {
  const { height, width, tiles } = board;
  const blank = tiles.indexOf(BLANK);
  const [row, column] = [Math.floor(blank / width), blank % width];
  const available = { left: width - 1 - column, right: column, up: height - 1 - row, down: row }[direction];
  const stride = { left: 1, right: -1, up: width, down: -width }[direction];
  return available > 0 ? blank + stride * Math.min(count, available) : undefined;
}

/** "2 tiles left (row 2, column 3)". */
export function describeMove(board: Board, cell: number): string {
  const { direction, cells } = slideOf(board, cell);
  const place = `row ${Math.floor(cell / board.width) + 1}, column ${(cell % board.width) + 1}`;
  return `${cells.length} ${cells.length === 1 ? "tile" : "tiles"} ${direction} (${place})`;
}
