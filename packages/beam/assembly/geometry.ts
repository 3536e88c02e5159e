// The tables over two cells of a board. They are written here because a cold JavaScript engine is slow at them.
import {
  CELL_BITS,
  CODE_OF,
  COLUMN_OF,
  CORNER,
  FIRST_TWIN,
  NEAREST_TWIN,
  NEXT_TWIN,
  ROW_OF,
  SQUARED_DISTANCE,
} from "../src/layout";
import { codeOf } from "../src/numbering";
import { at, register } from "./node";

/** Rows and columns count from 0, and a wall has -1 for one of them. */
export function rowOf(cell: i32): i32 {
  return load<i8>(cell, ROW_OF);
}

export function columnOf(cell: i32): i32 {
  return load<i8>(cell, COLUMN_OF);
}

export function isWall(cell: i32): bool {
  return (rowOf(cell) | columnOf(cell)) < 0;
}

/** The first home with the label of `home`, or 0 if the cell is no home. */
export function labelOf(home: i32): i32 {
  return at(FIRST_TWIN, home);
}

export function squaredDistance(a: i32, b: i32): i32 {
  return load<u8>((a << CELL_BITS) + b, SQUARED_DISTANCE);
}

function nearestTwin(label: i32, cell: i32): i32 {
  let nearest = label;
  for (let twin = at(NEXT_TWIN, label); twin !== label; twin = at(NEXT_TWIN, twin)) {
    if (squaredDistance(cell, twin) < squaredDistance(cell, nearest)) nearest = twin;
  }
  return nearest;
}

export function writeGeometry(): void {
  const corner = register(CORNER);
  for (let a = 0; a <= corner; a++) {
    for (let b = 0; b <= corner; b++) {
      const rows = rowOf(a) - rowOf(b);
      const columns = columnOf(a) - columnOf(b);
      store<u8>((a << CELL_BITS) + b, rows * rows + columns * columns, SQUARED_DISTANCE);
      store<u8>((a << CELL_BITS) + b, i32(codeOf(rows, columns)), CODE_OF);
    }
  }
  for (let home = 0; home < corner; home++) {
    for (let cell = 0; cell <= corner && labelOf(home); cell++) {
      store<u8>((home << CELL_BITS) + cell, nearestTwin(labelOf(home), cell), NEAREST_TWIN);
    }
  }
}
