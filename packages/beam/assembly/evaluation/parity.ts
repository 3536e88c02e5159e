// Only trades change this term, so search/trade.ts keeps it up.
import { TWIN_PAIR_COUNT } from "../../src/kernel/layout";
import { NODE_REPAIR } from "../../src/kernel/records";
import { register } from "../geometry";
import { model, parity } from "../model.generated";
import { addToRecipe, costOf, weigh } from "./linear";

export function prepare(): void {
  for (let level = 1; level < parity.REPAIR_SIZE; level++) {
    addToRecipe(parity.ENTRIES + 2 * level, parity.REPAIR + level, model.NOTHING);
  }
}

/** `extra` is what the repair adds to the squared distances. Where pairs are too many to list, one is always near. */
export function repairLevel(extra: i32): i32 {
  return register(TWIN_PAIR_COUNT) ? 1 + min(max(extra, 0) >> 1, parity.REPAIR_SIZE - 2) : 1;
}

export function repairCost(level: i32): i32 {
  return costOf(weigh(parity.ENTRIES + 2 * level));
}

export function cost(scratch: i32): i32 {
  return repairCost(load<u8>(scratch, NODE_REPAIR));
}
