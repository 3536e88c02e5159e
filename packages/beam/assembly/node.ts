// Reads and changes a node. Most functions take `homes`, the address of the node's first frame.
import { CELL_BITS, CODE_OF, FRAME_BYTES, HOLE } from "../src/layout";

export function register(address: i32): i32 {
  return load<i32>(address);
}

export function at(frame: i32, cell: i32): i32 {
  return load<u8>(frame + cell);
}

export function placesOf(homes: i32): i32 {
  return homes + register(FRAME_BYTES);
}

export function codesOf(homes: i32): i32 {
  return homes + 2 * register(FRAME_BYTES);
}

export function put(homes: i32, places: i32, codes: i32, tile: i32, cell: i32): void {
  store<u8>(homes + cell, tile);
  store<u8>(places + tile, cell);
  store<u8>(codes + cell, load<u8>((tile << CELL_BITS) + cell, CODE_OF));
}

export function vacate(homes: i32, codes: i32, cell: i32): void {
  store<u8>(homes + cell, HOLE);
  store<u8>(codes + cell, HOLE);
}

/** Slides the tiles between the blank and `target`, which is a whole number of `step`s away. */
export function slide(homes: i32, places: i32, codes: i32, blank: i32, target: i32, step: i32): void {
  for (let cell = blank; cell !== target; cell += step) {
    inline.always(put(homes, places, codes, at(homes, cell + step), cell));
  }
  vacate(homes, codes, target);
}
