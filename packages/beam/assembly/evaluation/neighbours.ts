import { neighbours } from "../model.generated";
import { costOf } from "./linear";
import { mergePairs, pairsFrom, pairsGain, pairsWith, preparePairs } from "./pairs";

export function prepare(): void {
  preparePairs(neighbours.ENTRIES, neighbours.PAIRS, 1, neighbours.GAP, neighbours.NEAREST_GAP);
}

export function bake(): void {
  mergePairs(neighbours.ENTRIES, neighbours.PAIRS, 1);
}

export function cellCost(scratch: i32, cell: i32): i32 {
  return inline.always(costOf(pairsFrom(scratch, neighbours.ENTRIES, neighbours.PAIRS, 1, cell)));
}

export function share(scratch: i32, _tile: i32, cell: i32): i32 {
  return inline.always(costOf(pairsWith(scratch, neighbours.ENTRIES, neighbours.PAIRS, 1, cell)));
}

export function stepGain(scratch: i32, axis: i32, tile: i32, low: i32): i32 {
  return inline.always(costOf(pairsGain(scratch, neighbours.ENTRIES, neighbours.PAIRS, 1, axis, tile, low)));
}
