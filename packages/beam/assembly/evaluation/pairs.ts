// Terms of two tiles that lie `reach` cells apart in a line. A pair weighs one entry by the difference of its homes and,
// up to a reach of 2, one by its labels. A pair with a wall or a hole weighs nothing.
//
// `entries` and `tables` are those for rows, and the ones for columns follow them.
import { HEIGHT, LABEL_COUNT, WIDTH } from "../../src/kernel/layout";
import { GAPS, NEAR_GAPS } from "../../src/model/sizes";
import { corner, nextDense, register, wayOf } from "../geometry";
import { DENSE_COUNT, FIRST_DENSE, PADDED_COUNT, STRIDE, WIDE } from "../grid";
import { model } from "../model.generated";
import { PARTIAL_SUM, stepOf, tileOn } from "../scratch";
import { addToRecipe, MERGED, storeEntry, weigh } from "./linear";
import { LABEL_GAP_BYTES, labelGap, writeLabelGaps } from "./nearest";
import { gap, nearGap } from "./numbering";

// For one axis, as src/model/pair-sizes.ts has them.
const BY_DIFFERENCE = 4 * PADDED_COUNT;
const BY_LABELS = 8 * PADDED_COUNT;
export const PAIR_ENTRY_BYTES = BY_LABELS + 2 * (NEAR_GAPS + 1);
export const PAIR_TABLE_BYTES = LABEL_GAP_BYTES + (WIDE ? 0 : 2 * DENSE_COUNT * DENSE_COUNT);

/** `byGap` and `byLabels` are groups of weights by axis. The first has near gaps too, but at a reach of 1. */
export function preparePairs(entries: i32, tables: i32, reach: i32, byGap: i32, byLabels: i32): void {
  const hasLabels = reach < 3 && register(LABEL_COUNT) > 0;
  for (let axis = 0; axis < 2; axis++) {
    const first = entries + axis * PAIR_ENTRY_BYTES;
    const nearest = byLabels + axis * NEAR_GAPS;
    for (let rows = 1 - register(HEIGHT); rows < register(HEIGHT); rows++) {
      for (let columns = 1 - register(WIDTH); columns < register(WIDTH); columns++) {
        const along = axis ? rows : columns;
        const across = axis ? columns : rows;
        // Two walls have this difference too.
        if (!rows && !columns) continue;
        addToRecipe(
          first + BY_DIFFERENCE + 2 * (rows * STRIDE + columns),
          byGap + (reach > 1 ? axis * NEAR_GAPS + nearGap(along - reach, across) : axis * GAPS + gap(along, across)),
          reach < 3 && !hasLabels ? nearest + nearGap(along - reach + 1, across) : model.NOTHING,
        );
      }
    }
    if (!hasLabels) continue;
    writeLabelGaps(tables + axis * PAIR_TABLE_BYTES, axis, reach);
    for (let near = 0; near < NEAR_GAPS; near++) {
      addToRecipe(first + BY_LABELS + 2 * (near + 1), nearest + near, model.NOTHING);
    }
  }
}

function sumOfParts(entries: i32, tables: i32, reach: i32, axis: i32, a: i32, b: i32): i32 {
  const first = entries + axis * PAIR_ENTRY_BYTES;
  const sum = inline.always(weigh(((wayOf(b, 0) - wayOf(a, 0)) << 1) + (first + BY_DIFFERENCE)));
  if (reach > 2 || !register(LABEL_COUNT)) return sum;
  return sum + inline.always(weigh((labelGap(tables + axis * PAIR_TABLE_BYTES, a, b) << 1) + (first + BY_LABELS)));
}

function mergedEntry(tables: i32, axis: i32, a: i32, b: i32): i32 {
  return a * (2 * DENSE_COUNT) + (b << 1) + (tables + axis * PAIR_TABLE_BYTES + LABEL_GAP_BYTES);
}

export function mergePairs(entries: i32, tables: i32, reach: i32): void {
  if (!MERGED) return;
  for (let axis = 0; axis < 2; axis++) {
    for (let a = FIRST_DENSE, end = corner(); a <= end; a = nextDense(a)) {
      for (let b = FIRST_DENSE; b <= end; b++) {
        inline.always(storeEntry(mergedEntry(tables, axis, a, b), sumOfParts(entries, tables, reach, axis, a, b)));
      }
    }
  }
}

function pair(entries: i32, tables: i32, reach: i32, axis: i32, a: i32, b: i32): i32 {
  if (MERGED) return load<i16>(inline.always(mergedEntry(tables, axis, a, b)));
  return inline.always(sumOfParts(entries, tables, reach, axis, a, b));
}

function before(
  scratch: i32,
  entries: i32,
  tables: i32,
  reach: i32,
  axis: i32,
  tile: i32,
  cell: i32,
  offset: i32,
): i32 {
  return inline.always(pair(entries, tables, reach, axis, tileOn(scratch, cell, offset - reach * stepOf(axis)), tile));
}

function after(scratch: i32, entries: i32, tables: i32, reach: i32, axis: i32, tile: i32, cell: i32, offset: i32): i32 {
  return inline.always(pair(entries, tables, reach, axis, tile, tileOn(scratch, cell, offset + reach * stepOf(axis))));
}

function round(scratch: i32, entries: i32, tables: i32, reach: i32, axis: i32, tile: i32, cell: i32, offset: i32): i32 {
  return inline.always(
    before(scratch, entries, tables, reach, axis, tile, cell, offset) +
      after(scratch, entries, tables, reach, axis, tile, cell, offset),
  );
}

/** The pairs that begin on a cell. */
export function pairsFrom(scratch: i32, entries: i32, tables: i32, reach: i32, cell: i32): i32 {
  const tile = inline.always(tileOn(scratch, cell, 0));
  return inline.always(
    after(scratch, entries, tables, reach, 0, tile, cell, 0) + after(scratch, entries, tables, reach, 1, tile, cell, 0),
  );
}

export function pairsWith(scratch: i32, entries: i32, tables: i32, reach: i32, cell: i32): i32 {
  const tile = inline.always(tileOn(scratch, cell, 0));
  return inline.always(
    round(scratch, entries, tables, reach, 0, tile, cell, 0) + round(scratch, entries, tables, reach, 1, tile, cell, 0),
  );
}

export function pairsGain(scratch: i32, entries: i32, tables: i32, reach: i32, axis: i32, tile: i32, low: i32): i32 {
  const step = stepOf(axis);
  let gain = inline.always(
    round(scratch, entries, tables, reach, axis ^ 1, tile, low, step) -
      round(scratch, entries, tables, reach, axis ^ 1, tile, low, 0),
  );
  store<i32>(scratch, gain, PARTIAL_SUM);
  gain += inline.always(
    after(scratch, entries, tables, reach, axis, tile, low, step) -
      before(scratch, entries, tables, reach, axis, tile, low, 0),
  );
  // At a reach of 1, these two would be the tile with itself.
  if (reach === 1) return gain;
  return inline.always(
    gain +
      before(scratch, entries, tables, reach, axis, tile, low, step) -
      after(scratch, entries, tables, reach, axis, tile, low, 0),
  );
}
