// Rows, columns and twins of the board's dense indices, and the tables by home that the search reads.
import { DENSE_BITS, DENSE_STRIDE, FIRST_DENSE, PADDED_BITS, SIGHT, STRIDE } from "../src/kernel/grid";
import { CODE_OF, FIRST_TWIN, HEIGHT, NEAREST_TWIN, NEXT_TWIN, SQUARED_DISTANCE, WIDTH } from "../src/kernel/layout";
import { SIGHT_SIDE } from "../src/model/sizes";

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

export function paddedAt(row: i32, column: i32): i32 {
  return (row + 1) * STRIDE + column + 1;
}

export function paddedOf(dense: i32): i32 {
  return paddedAt(rowOf(dense), columnOf(dense));
}

/** The last dense index, where the blank belongs. */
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
  return load<u8>(home, FIRST_TWIN);
}

export function nextTwin(home: i32): i32 {
  return load<u8>(home, NEXT_TWIN);
}

export function nearestTwin(home: i32, dense: i32): i32 {
  return load<u8>((home << DENSE_BITS) + dense, NEAREST_TWIN);
}

export function squaredDistance(home: i32, cell: i32): i32 {
  return load<u8>((home << PADDED_BITS) + cell, SQUARED_DISTANCE);
}

/** The code of the way to `home` from `cell`. */
export function wayHome(home: i32, cell: i32): i32 {
  return load<u8>((home << PADDED_BITS) + cell, CODE_OF);
}

export function clamp(value: i32, limit: i32): i32 {
  return max(-limit, min(limit, value));
}

/** Codes 0 and 1 are the wall's and the hole's. */
export function codeOf(rows: i32, columns: i32): i32 {
  return 2 + (clamp(rows, SIGHT) + SIGHT) * SIGHT_SIDE + clamp(columns, SIGHT) + SIGHT;
}

function findNearestTwin(label: i32, cell: i32): i32 {
  let nearest = label;
  for (let twin = nextTwin(label); twin !== label; twin = nextTwin(twin)) {
    if (squaredDistance(twin, cell) < squaredDistance(nearest, cell)) nearest = twin;
  }
  return nearest;
}

export function writeGeometry(): void {
  for (let dense = FIRST_DENSE; dense <= corner(); dense = nextDense(dense)) {
    const cell = paddedOf(dense);
    for (let home = FIRST_DENSE; home < corner(); home = nextDense(home)) {
      const rows = apart(dense, home, 1);
      const columns = apart(dense, home, 0);
      store<u8>((home << PADDED_BITS) + cell, rows * rows + columns * columns, SQUARED_DISTANCE);
      store<u8>((home << PADDED_BITS) + cell, codeOf(rows, columns), CODE_OF);
    }
    for (let home = FIRST_DENSE; home < corner(); home = nextDense(home)) {
      if (labelOf(home) === home) store<u8>((home << DENSE_BITS) + dense, findNearestTwin(home, cell), NEAREST_TWIN);
    }
    for (let home = FIRST_DENSE; home < corner(); home = nextDense(home)) {
      store<u8>((home << DENSE_BITS) + dense, nearestTwin(labelOf(home), dense), NEAREST_TWIN);
    }
  }
}
