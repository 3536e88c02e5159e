// What the linear features share. Each reads int16 entries, and its `prepare` writes a recipe of which weights each
// entry is the sum of on this board. Each phase bakes the entries by that recipe.
import { FIXED_END, RECIPE_END } from "../../src/kernel/layout";
import { UNIT_BITS, WEIGHT_ONE } from "../../src/kernel/records";
import { RECIPE_ITEM_BYTES } from "../../src/model/sizes";
import { clamp, register } from "../geometry";
import { traceEntry } from "../gradient/sums";
import { WIDE } from "../grid";
import { model, TRACING } from "../model.generated";

/**
 * Whether the terms that sum several entries are read from tables by tile, which each phase merges them into. On a large
 * board those would take too long to write, and the trainer must see each entry.
 */
export const MERGED = !WIDE && !TRACING;

/** A way home across a large board costs more than an int16 holds, unless the entries do without so many bits. */
const COARSENESS = WIDE ? 2 : 0;

let end = 0;

/** An entry's share of the cost. The trainer's binary notes each read, which gives a linear feature its gradient. */
export function weigh(entry: i32): i32 {
  if (TRACING) traceEntry(entry);
  return load<i16>(entry);
}

export function storeEntry(entry: i32, sum: i32): void {
  store<i16>(entry, inline.always(clamp(sum, i16.MAX_VALUE)));
}

/** From a sum of entries to a cost. */
export function costOf(sum: i32): i32 {
  return sum << (UNIT_BITS + COARSENESS);
}

export function openRecipe(): void {
  end = model.RECIPE;
}

export function addToRecipe(entry: i32, first: i32, second: i32): void {
  assert(end < model.RECIPE + model.RECIPE_SIZE);
  store<i32>(end, entry);
  store<u16>(end, first, 4);
  store<u16>(end, second, 6);
  end += RECIPE_ITEM_BYTES;
}

export function closeRecipe(): void {
  store<i32>(RECIPE_END, end);
}

export function toWeight(value: f64): i32 {
  return i32(floor(value * WEIGHT_ONE + 0.5));
}

/** The values arrive as floats, and are rounded where they lie. All entries lie between FIXED_END and them. */
export function bakeEntries(): void {
  for (let value = model.VALUES; value < model.VALUES + model.VALUES_SIZE; value += 4) {
    store<i32>(value, toWeight(load<f32>(value) / f32(1 << COARSENESS)));
  }
  memory.fill(FIXED_END, 0, model.VALUES - FIXED_END);
  for (let item = model.RECIPE, last = register(RECIPE_END); item < last; item += RECIPE_ITEM_BYTES) {
    const entry = load<i32>(item);
    const first = load<i32>(i32(load<u16>(item, 4)) << 2, model.VALUES);
    const second = load<i32>(i32(load<u16>(item, 6)) << 2, model.VALUES);
    inline.always(storeEntry(entry, i32(load<i16>(entry)) + first + second));
  }
}
