import { FIRST_DENSE } from "../../src/kernel/grid";
import { GAPS, NEAR_GAPS } from "../../src/model/sizes";
import { apart, corner, nextDense } from "../geometry";
import { neighbours } from "../model.generated";
import { addToRecipe, costOf } from "./linear";
import { gap, labelGap, writeLabelGaps } from "./numbering";
import { pairEntry, pairsFrom, pairsGain, pairsWith } from "./pairs";

export function prepare(): void {
  for (let axis = 0; axis < 2; axis++) {
    writeLabelGaps(neighbours.LABEL_GAPS, axis, 1);
    for (let a = FIRST_DENSE; a < corner(); a = nextDense(a)) {
      for (let b = FIRST_DENSE; b < corner(); b = nextDense(b)) {
        addToRecipe(
          pairEntry(neighbours.ENTRIES, axis, a, b),
          neighbours.GAP + axis * GAPS + gap(apart(a, b, axis), apart(a, b, axis ^ 1)),
          neighbours.NEAREST_GAP + axis * NEAR_GAPS + labelGap(neighbours.LABEL_GAPS, a, b),
        );
      }
    }
  }
}

export function cellCost(scratch: i32, cell: i32): i32 {
  return inline.always(costOf(pairsFrom(scratch, neighbours.ENTRIES, 1, cell)));
}

export function share(scratch: i32, _tile: i32, cell: i32): i32 {
  return inline.always(costOf(pairsWith(scratch, neighbours.ENTRIES, 1, cell)));
}

export function stepGain(scratch: i32, axis: i32, tile: i32, low: i32): i32 {
  return inline.always(costOf(pairsGain(scratch, neighbours.ENTRIES, 1, axis, tile, low)));
}
