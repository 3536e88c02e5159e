import { FEATURE_VALUES, LINEAR, RECIPE } from "../src/layout";

/** Sums the features' values into the linear tables, following the recipe up to the address `end`. */
export function bakeLinear(end: i32): void {
  for (let item = RECIPE; item < end; item += 4) {
    const entry = load<i32>(item);
    let sum = 0;
    let feature = 0;
    do {
      item += 4;
      feature = load<i32>(item);
      sum += load<i32>(abs(feature) << 2, FEATURE_VALUES);
    } while (feature > 0);
    store<i16>(entry << 1, max(-32767, min(32767, sum)), LINEAR);
  }
}
