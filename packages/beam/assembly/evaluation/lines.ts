import { FIRST_DENSE } from "../../src/kernel/grid";
import { NEAR_GAPS } from "../../src/model/sizes";
import { apart, corner, nextDense } from "../geometry";
import { lines, model } from "../model.generated";
import { addToRecipe, costOf } from "./linear";
import { labelGap, nearGap, PAIR_TABLE_BYTES, writeLabelGaps } from "./numbering";
import { pairEntry, pairsFrom, pairsGain, pairsWith } from "./pairs";

const SECOND = lines.ENTRIES;
const THIRD = SECOND + 2 * PAIR_TABLE_BYTES;

export function prepare(): void {
  for (let axis = 0; axis < 2; axis++) {
    const ofAxis = axis * NEAR_GAPS;
    writeLabelGaps(lines.LABEL_GAPS, axis, 2);
    for (let a = FIRST_DENSE; a < corner(); a = nextDense(a)) {
      for (let b = FIRST_DENSE; b < corner(); b = nextDense(b)) {
        const along = apart(a, b, axis);
        const across = apart(a, b, axis ^ 1);
        addToRecipe(
          pairEntry(SECOND, axis, a, b),
          lines.SECOND_GAP + ofAxis + nearGap(along - 2, across),
          lines.NEAREST_SECOND_GAP + ofAxis + labelGap(lines.LABEL_GAPS, a, b),
        );
        addToRecipe(pairEntry(THIRD, axis, a, b), lines.THIRD_GAP + ofAxis + nearGap(along - 3, across), model.NOTHING);
      }
    }
  }
}

export function cellCost(scratch: i32, cell: i32): i32 {
  return inline.always(costOf(pairsFrom(scratch, SECOND, 2, cell) + pairsFrom(scratch, THIRD, 3, cell)));
}

export function share(scratch: i32, _tile: i32, cell: i32): i32 {
  return inline.always(costOf(pairsWith(scratch, SECOND, 2, cell) + pairsWith(scratch, THIRD, 3, cell)));
}

export function stepGain(scratch: i32, axis: i32, tile: i32, low: i32): i32 {
  return inline.always(
    costOf(pairsGain(scratch, SECOND, 2, axis, tile, low) + pairsGain(scratch, THIRD, 3, axis, tile, low)),
  );
}
