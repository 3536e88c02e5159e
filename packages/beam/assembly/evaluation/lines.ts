import { lines, model } from "../model.generated";
import { costOf } from "./linear";
import { mergePairs, PAIR_ENTRY_BYTES, PAIR_TABLE_BYTES, pairsFrom, pairsGain, pairsWith, preparePairs } from "./pairs";

// The entries and tables for tiles two cells apart, and for three.
const SECOND = lines.ENTRIES;
const SECOND_PAIRS = lines.PAIRS;
const THIRD = SECOND + 2 * PAIR_ENTRY_BYTES;
const THIRD_PAIRS = SECOND_PAIRS + 2 * PAIR_TABLE_BYTES;

export function prepare(): void {
  preparePairs(SECOND, SECOND_PAIRS, 2, lines.SECOND_GAP, lines.NEAREST_SECOND_GAP);
  preparePairs(THIRD, THIRD_PAIRS, 3, lines.THIRD_GAP, model.NOTHING);
}

export function bake(): void {
  mergePairs(SECOND, SECOND_PAIRS, 2);
  mergePairs(THIRD, THIRD_PAIRS, 3);
}

export function cellCost(scratch: i32, cell: i32): i32 {
  return inline.always(
    costOf(pairsFrom(scratch, SECOND, SECOND_PAIRS, 2, cell) + pairsFrom(scratch, THIRD, THIRD_PAIRS, 3, cell)),
  );
}

export function share(scratch: i32, _tile: i32, cell: i32): i32 {
  return inline.always(
    costOf(pairsWith(scratch, SECOND, SECOND_PAIRS, 2, cell) + pairsWith(scratch, THIRD, THIRD_PAIRS, 3, cell)),
  );
}

export function stepGain(scratch: i32, axis: i32, tile: i32, low: i32): i32 {
  return inline.always(
    costOf(
      pairsGain(scratch, SECOND, SECOND_PAIRS, 2, axis, tile, low) +
        pairsGain(scratch, THIRD, THIRD_PAIRS, 3, axis, tile, low),
    ),
  );
}
