import { NODE_HEADING } from "../../src/kernel/records";
import { DETECTORS, UNITS } from "../../src/model/sizes";
import { ITEM_BYTES, listOf, rowOfItem } from "../evaluation/window";
import { window } from "../model.generated";
import { blankOf } from "../scratch";
import { detectorOf, nextFour, outputGradient, unitGradient } from "./network";
import { addFour, sumOfFloat, sumOfUnit } from "./sums";

/** Takes four units back to their phase weights, and returns the gradient for their rows. */
function backThrough(units: v128, detector: i32, amount: f32): v128 {
  const gradient = inline.always(unitGradient(units, window.OUTPUTS + 2 * detector, amount));
  inline.always(addFour(sumOfFloat(window.OUTPUT_WEIGHTS + 4 * detector), outputGradient(units, amount)));
  inline.always(addFour(sumOfFloat(window.BIAS_WEIGHTS + 4 * detector), gradient));
  return gradient;
}

export function addGradient(scratch: i32, amount: f32): void {
  const heading: i32 = load<u8>(scratch, NODE_HEADING);
  const list = listOf(blankOf(scratch), heading);
  for (let unit = 0; unit < UNITS; unit += 16) {
    const detector = (heading & 1) * DETECTORS + detectorOf(unit);
    let units = v128.load(2 * detector, window.BIASES);
    for (let item = load<i32>(list); item > list; item -= ITEM_BYTES) {
      units = i8x16.add_sat_s(units, v128.load(inline.always(rowOfItem(scratch, item, 0)) + unit));
    }
    const first = backThrough(units, detector, amount);
    const second = backThrough(nextFour(units), detector + 4, amount);
    units = nextFour(nextFour(units));
    const third = backThrough(units, detector, amount);
    const fourth = backThrough(nextFour(units), detector + 4, amount);
    for (let item = load<i32>(list); item > list; item -= ITEM_BYTES) {
      const sums = inline.always(sumOfUnit(rowOfItem(scratch, item, 0) + unit));
      inline.always(addFour(sums, first));
      inline.always(addFour(sums + 16, second));
      inline.always(addFour(sums + 32, third));
      inline.always(addFour(sums + 48, fourth));
    }
  }
}
