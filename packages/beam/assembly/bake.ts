import { FEATURE_VALUES, LINEAR, LINEAR_ENTRIES, RECIPE, RECIPE_ITEM_BYTES } from "../src/layout";

function featureValue(feature: i32): i32 {
  return load<i32>(feature << 2, FEATURE_VALUES);
}

/** Sums the features' values into the linear tables, following the recipe up to the address `end`. */
export function bakeLinear(end: i32): void {
  memory.fill(LINEAR, 0, 2 * LINEAR_ENTRIES);
  for (let item = RECIPE; item < end; item += RECIPE_ITEM_BYTES) {
    const entry = load<i32>(item) << 1;
    const sum =
      i32(load<i16>(entry, LINEAR)) +
      inline.always(featureValue(load<u16>(item, 4)) + featureValue(load<u16>(item, 6)));
    store<i16>(entry, max(-32767, min(32767, sum)), LINEAR);
  }
}
