// Rows, columns and twins of the board's cells, and the tables by a tile's way home that the search reads.
import { SIGHT } from "../src/kernel/codes";
import {
  CODE_OF,
  FIRST_TWIN,
  HEIGHT,
  LABEL_NUMBER,
  NEXT_TWIN,
  SQUARED_DISTANCE,
  WAY_BASE,
  WIDTH,
} from "../src/kernel/layout";
import { SIGHT_SIDE } from "../src/model/sizes";
import { DENSE_COUNT, DENSE_STRIDE, PADDED_COUNT, STRIDE } from "./grid";

/** The way of a tile that is home. Those of the board's tiles lie within PADDED_COUNT of it, and the others below that. */
export const NO_WAY = 2 * PADDED_COUNT;

export function register(address: i32): i32 {
  return load<i32>(address);
}

/** Rows and columns count from 0. */
export function rowOf(dense: i32): i32 {
  return dense / DENSE_STRIDE - 1;
}

export function columnOf(dense: i32): i32 {
  return (dense % DENSE_STRIDE) - 1;
}

/** The row (axis 1) or column of a cell, counted from 1. */
export function lineOf(cell: i32, axis: i32): i32 {
  return axis ? u32(cell) / STRIDE : u32(cell) % STRIDE;
}

export function paddedAt(row: i32, column: i32): i32 {
  return (row + 1) * STRIDE + column + 1;
}

export function paddedOf(dense: i32): i32 {
  return paddedAt(rowOf(dense), columnOf(dense));
}

/** The last dense index. */
export function corner(): i32 {
  return register(HEIGHT) * DENSE_STRIDE + register(WIDTH);
}

export function nextDense(dense: i32): i32 {
  return dense % DENSE_STRIDE < register(WIDTH) ? dense + 1 : dense + DENSE_STRIDE + 1 - register(WIDTH);
}

/** How far `b` is past `a` on an axis. */
export function apart(a: i32, b: i32, axis: i32): i32 {
  return axis ? rowOf(b) - rowOf(a) : columnOf(b) - columnOf(a);
}

/** The first home with the label of `home`, or 0 if the dense index is no home. */
export function labelOf(home: i32): i32 {
  return load<u16>(home << 1, FIRST_TWIN);
}

export function nextTwin(home: i32): i32 {
  return load<u16>(home << 1, NEXT_TWIN);
}

/** From 1, and 0 for what is no home. Only for a board whose LABEL_COUNT is set. */
export function labelNumberOf(home: i32): i32 {
  return load<u8>(home, LABEL_NUMBER);
}

/** The index, in a table by difference, of the way to `home` from `cell`. */
export function wayOf(home: i32, cell: i32): i32 {
  return load<i32>(home << 2, WAY_BASE) - cell;
}

/** The Manhattan distance, or 0 for what is no home. */
export function stepsTo(home: i32, cell: i32): i32 {
  const end = inline.always(wayOf(home, NO_WAY));
  return end < 0 ? 0 : inline.always(abs(lineOf(end, 0) - lineOf(cell, 0)) + abs(lineOf(end, 1) - lineOf(cell, 1)));
}

export function squaredDistance(home: i32, cell: i32): i32 {
  return load<u16>(inline.always(wayOf(home, cell)) << 1, SQUARED_DISTANCE);
}

/** The code of the way to `home` from `cell`. It is the wall's for what is no home. */
export function wayHome(home: i32, cell: i32): i32 {
  return load<u8>(inline.always(wayOf(home, cell)), CODE_OF);
}

export function clamp(value: i32, limit: i32): i32 {
  return max(-limit, min(limit, value));
}

/** Codes 0 and 1 are the wall's and the hole's. */
export function codeOf(rows: i32, columns: i32): i32 {
  return 2 + (clamp(rows, SIGHT) + SIGHT) * SIGHT_SIDE + clamp(columns, SIGHT) + SIGHT;
}

export function writeGeometry(): void {
  for (let home = 0; home < DENSE_COUNT; home++) {
    store<i32>(home << 2, labelOf(home) ? NO_WAY + paddedOf(home) : PADDED_COUNT, WAY_BASE);
  }
  memory.fill(CODE_OF, 0, NO_WAY);
  for (let rows = 1 - register(HEIGHT); rows < register(HEIGHT); rows++) {
    for (let columns = 1 - register(WIDTH); columns < register(WIDTH); columns++) {
      const way = NO_WAY + rows * STRIDE + columns;
      store<u16>(way << 1, rows * rows + columns * columns, SQUARED_DISTANCE);
      store<u8>(way, codeOf(rows, columns), CODE_OF);
    }
  }
}
