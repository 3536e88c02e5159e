// This binary's numbering of cells, as src/kernel/grid.ts explains it. The cell's width follows from the longest side.
import { grid } from "./model.generated";

export const LONGEST_SIDE = grid.LONGEST_SIDE;
export const DENSE_STRIDE = grid.DENSE_STRIDE;
export const DENSE_COUNT = grid.DENSE_COUNT;
export const FIRST_DENSE = DENSE_STRIDE + 1;
export const STRIDE = grid.PADDED_STRIDE;
export const PADDED_COUNT = grid.PADDED_COUNT;
export const PADDED_BITS = grid.PADDED_BITS;

export const WIDE = PADDED_BITS > 8;
export const CELL_BYTES = WIDE ? 2 : 1;

export function loadCell(address: i32): i32 {
  return WIDE ? i32(load<u16>(address)) : i32(load<u8>(address));
}

export function storeCell(address: i32, value: i32): void {
  if (WIDE) store<u16>(address, value);
  else store<u8>(address, value);
}
