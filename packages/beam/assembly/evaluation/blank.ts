import { ZONES } from "../../src/model/sizes";
import { corner, nextDense, paddedOf } from "../geometry";
import { FIRST_DENSE } from "../grid";
import { blank, model } from "../model.generated";
import { addToRecipe, costOf, weigh } from "./linear";
import { zoneOf } from "./numbering";

function entryOf(cell: i32, axis: i32): i32 {
  return blank.ENTRIES + 4 * cell + 2 * axis;
}

export function prepare(): void {
  for (let axis = 0; axis < 2; axis++) {
    for (let dense = FIRST_DENSE; dense <= corner(); dense = nextDense(dense)) {
      addToRecipe(entryOf(paddedOf(dense), axis), blank.ZONE + axis * ZONES + zoneOf(dense), model.NOTHING);
    }
  }
}

export function aroundBlank(_scratch: i32, cell: i32, heading: i32): i32 {
  return inline.always(costOf(weigh(entryOf(cell, heading & 1))));
}
