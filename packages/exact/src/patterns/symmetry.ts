import type { Shape } from "../puzzle.ts";

/** A way to lay a board onto a table's shape, which is never wider than high. */
export interface Symmetry {
  readonly shape: Shape;
  /** Where each of the board's cells goes. */
  readonly cells: readonly number[];
  readonly transposes: boolean;
}

export function uprightOf({ height, width }: Shape): Shape {
  return { height: Math.max(height, width), width: Math.min(height, width) };
}

/** Four mirror images, or eight for a square. */
export function symmetriesOf({ height, width }: Shape): Symmetry[] {
  const shape = uprightOf({ height, width });
  const turns = height === width ? [false, true] : [width > height];
  return turns.flatMap((transposes) =>
    [0, 1, 2, 3].map((flips) => {
      const cells = Array.from({ length: height * width }, (_, cell) => {
        const [y, x] = [Math.floor(cell / width), cell % width];
        const [row, column] = [flips & 1 ? height - 1 - y : y, flips & 2 ? width - 1 - x : x];
        return transposes ? column * height + row : row * width + column;
      });
      return { shape, cells, transposes };
    }),
  );
}

export function imageOf(tiles: ArrayLike<number>, { cells }: Symmetry): number[] {
  const image = [...cells];
  for (const [cell, target] of cells.entries()) image[target] = tiles[cell];
  return image;
}
