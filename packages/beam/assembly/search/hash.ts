import { CELL_KEYS, LABEL_KEYS } from "../../src/kernel/layout";
import { corner, labelOf, nextDense, paddedOf } from "../geometry";
import { FIRST_DENSE } from "../grid";
import { tileOn } from "../scratch";

/** What a tile's move adds to the hash. The goal's is 0. */
export function hashOfMove(tile: i32, from: i32, to: i32): i32 {
  return load<i32>(tile << 2, LABEL_KEYS) * (load<i32>(to << 2, CELL_KEYS) - load<i32>(from << 2, CELL_KEYS));
}

/** The blank's cell may still show a tile, and the blank's home has no label. */
export function isGoal(scratch: i32, blank: i32): bool {
  for (let home = FIRST_DENSE; home <= corner(); home = nextDense(home)) {
    const cell = paddedOf(home);
    if ((cell === blank ? 0 : labelOf(tileOn(scratch, cell, 0))) !== labelOf(home)) return false;
  }
  return true;
}
