// The gradient's float sums mirror the model's tables, so that a table's address names its sums too.
import { FIXED_END, RECIPE_END } from "../../src/kernel/layout";
import { RECIPE_ITEM_BYTES } from "../../src/model/sizes";
import { register } from "../geometry";
import { model } from "../model.generated";

let traced: f32 = 0;

/** For values, phase weights and embeddings. */
export function sumOfFloat(address: i32): i32 {
  return model.FLOAT_SUMS + address;
}

export function sumOfEntry(address: i32): i32 {
  return model.ENTRY_SUMS + 2 * address;
}

export function sumOfUnit(address: i32): i32 {
  return model.UNIT_SUMS + 4 * address;
}

export function add(sum: i32, amount: f32): void {
  store<f32>(sum, load<f32>(sum) + amount);
}

export function addFour(sums: i32, amounts: v128): void {
  v128.store(sums, f32x4.add(v128.load(sums), amounts));
}

/** Sets what each entry that is read from now on gets. */
export function traceWith(amount: f32): void {
  traced = amount;
}

export function tracedAmount(): f32 {
  return traced;
}

export function traceEntry(entry: i32): void {
  inline.always(add(sumOfEntry(entry), traced));
}

/** The reverse of `bakeEntries`: moves the entries' sums to their weights. */
export function foldEntries(): void {
  const last = register(RECIPE_END);
  for (let item = model.RECIPE; item < last; item += RECIPE_ITEM_BYTES) {
    const amount = load<f32>(sumOfEntry(load<i32>(item)));
    if (amount === 0) continue;
    inline.always(add(sumOfFloat(model.VALUES + 4 * i32(load<u16>(item, 4))), amount));
    inline.always(add(sumOfFloat(model.VALUES + 4 * i32(load<u16>(item, 6))), amount));
  }
  memory.fill(sumOfEntry(FIXED_END), 0, 2 * (model.VALUES - FIXED_END));
}
