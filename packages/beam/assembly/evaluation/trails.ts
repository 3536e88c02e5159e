import { TRAIL_COST } from "../../src/kernel/layout";
import { lineOf, NO_WAY, register, stepsTo, wayOf } from "../geometry";
import { tileOn } from "../scratch";

export function cellCost(scratch: i32, cell: i32): i32 {
  return inline.always(stepsTo(tileOn(scratch, cell, 0), cell)) * register(TRAIL_COST);
}

export function share(scratch: i32, _tile: i32, cell: i32): i32 {
  return inline.always(cellCost(scratch, cell));
}

export function stepGain(_scratch: i32, axis: i32, tile: i32, low: i32): i32 {
  const recedes = inline.always(lineOf(wayOf(tile, NO_WAY), axis) <= lineOf(low, axis));
  return select(register(TRAIL_COST), -register(TRAIL_COST), recedes);
}
