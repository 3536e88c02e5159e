// The nodes of a layer share most squares, and their amounts sum to zero. So the amounts of equal squares are merged
// first, in a table like the memo, and many cancel. An entry of it is a key and an amount.
import { UNITS } from "../../src/model/sizes";
import { SLOT_BYTES } from "../evaluation/network";
import { OUTPUT_BYTES, READINGS, rowIn, transposed, unitsOf } from "../evaluation/squares";
import { model } from "../model.generated";
import { detectorOf, nextFour, outputGradient, unitGradient } from "./network";
import { add, addFour, sumOfFloat, sumOfUnit } from "./sums";

/** Half of the scratch memory, since two networks use it. */
export const PENDING_BYTES = model.SCRATCH_SIZE / 2;
export const PENDING_ENTRIES = PENDING_BYTES / 8;

export function addPending(entry: i32, key: i32, amount: f32): void {
  store<i32>(entry, key);
  inline.always(add(entry + 4, amount));
}

/** Empties an entry. Returns its amount, or 0 if that has cancelled out. */
export function takePending(entry: i32): f32 {
  const amount = load<f32>(entry, 4);
  store<i64>(entry, 0);
  return abs(amount) < 1e-5 ? 0 : amount;
}

function addReading(
  rows: i32,
  biases: i32,
  outputs: i32,
  biasWeights: i32,
  outputWeights: i32,
  rowWeights: i32,
  columnWeights: i32,
  codes: i32,
  amount: f32,
): void {
  let units = i32x4.splat(0);
  for (let unit = 0; unit < UNITS; unit += 4) {
    units = unit & 15 ? nextFour(units) : inline.always(unitsOf(rows, biases, codes, unit));
    const detector = inline.always(detectorOf(unit));
    const output = inline.always(outputGradient(units, amount));
    inline.always(addFour(sumOfFloat(outputWeights + 4 * detector), output));
    inline.always(addFour(sumOfFloat(rowWeights + 4 * detector), output));
    inline.always(addFour(sumOfFloat(columnWeights + 4 * detector), output));
    const gradient = inline.always(unitGradient(units, outputs + 2 * detector, amount));
    inline.always(addFour(sumOfFloat(biasWeights + 4 * detector), gradient));
    for (let slot = 0; slot < 4; slot++) {
      inline.always(addFour(sumOfUnit(rows + slot * SLOT_BYTES + rowIn(codes, slot) + unit), gradient));
    }
  }
}

export function addSquare(
  rows: i32,
  biases: i32,
  outputs: i32,
  biasWeights: i32,
  outputWeights: i32,
  rowWeights: i32,
  columnWeights: i32,
  side: i32,
  codes: i32,
  amount: f32,
): void {
  const share = amount / f32(READINGS);
  addReading(rows, biases, outputs, biasWeights, outputWeights, rowWeights, columnWeights, codes, share);
  if (READINGS === 1) return;
  const turned = transposed(codes);
  addReading(
    rows,
    biases,
    outputs + OUTPUT_BYTES,
    biasWeights,
    outputWeights,
    columnWeights - side,
    rowWeights + side,
    turned,
    share,
  );
}
