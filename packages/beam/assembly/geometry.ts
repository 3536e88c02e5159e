// Rows, columns and twins of the board's spots, and the tables by home that the search reads.
import { CELL_BITS, FIRST_SPOT, SIGHT, SPOT_BITS, SPOT_STRIDE, STRIDE } from "../src/kernel/grid";
import { CODE_OF, FIRST_TWIN, HEIGHT, NEAREST_TWIN, NEXT_TWIN, SQUARED_DISTANCE, WIDTH } from "../src/kernel/layout";
import { SIGHT_SIDE } from "../src/model/sizes";

export function register(address: i32): i32 {
  return load<i32>(address);
}

/** Rows and columns count from 0. */
export function rowOf(spot: i32): i32 {
  return spot / SPOT_STRIDE - 1;
}

export function columnOf(spot: i32): i32 {
  return (spot % SPOT_STRIDE) - 1;
}

export function cellAt(row: i32, column: i32): i32 {
  return (row + 1) * STRIDE + column + 1;
}

export function cellOf(spot: i32): i32 {
  return cellAt(rowOf(spot), columnOf(spot));
}

/** The last spot, where the blank belongs. */
export function corner(): i32 {
  return register(HEIGHT) * SPOT_STRIDE + register(WIDTH);
}

export function nextSpot(spot: i32): i32 {
  return spot % SPOT_STRIDE < register(WIDTH) ? spot + 1 : spot + SPOT_STRIDE + 1 - register(WIDTH);
}

/** How far `b` is past `a` on an axis. */
export function apart(a: i32, b: i32, axis: i32): i32 {
  return axis ? rowOf(b) - rowOf(a) : columnOf(b) - columnOf(a);
}

/** The first home with the label of `home`, or 0 if the spot is no home. */
export function labelOf(home: i32): i32 {
  return load<u8>(home, FIRST_TWIN);
}

export function nextTwin(home: i32): i32 {
  return load<u8>(home, NEXT_TWIN);
}

export function nearestTwin(home: i32, spot: i32): i32 {
  return load<u8>((home << SPOT_BITS) + spot, NEAREST_TWIN);
}

export function squaredDistance(home: i32, cell: i32): i32 {
  return load<u8>((home << CELL_BITS) + cell, SQUARED_DISTANCE);
}

/** The code of the way to `home` from `cell`. */
export function wayHome(home: i32, cell: i32): i32 {
  return load<u8>((home << CELL_BITS) + cell, CODE_OF);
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
  for (let spot = FIRST_SPOT; spot <= corner(); spot = nextSpot(spot)) {
    const cell = cellOf(spot);
    for (let home = FIRST_SPOT; home < corner(); home = nextSpot(home)) {
      const rows = apart(spot, home, 1);
      const columns = apart(spot, home, 0);
      store<u8>((home << CELL_BITS) + cell, rows * rows + columns * columns, SQUARED_DISTANCE);
      store<u8>((home << CELL_BITS) + cell, codeOf(rows, columns), CODE_OF);
    }
    for (let home = FIRST_SPOT; home < corner(); home = nextSpot(home)) {
      if (labelOf(home) === home) store<u8>((home << SPOT_BITS) + spot, findNearestTwin(home, cell), NEAREST_TWIN);
    }
    for (let home = FIRST_SPOT; home < corner(); home = nextSpot(home)) {
      store<u8>((home << SPOT_BITS) + spot, nearestTwin(labelOf(home), spot), NEAREST_TWIN);
    }
  }
}
