// Partners are two tiles that belong side by side. Their table is indexed by the second's cell less the first's.

import { HEIGHT, WIDTH } from "../../src/kernel/layout";
import { GAPS, NEAR_GAPS } from "../../src/model/sizes";
import { labelOf, register } from "../geometry";
import { DENSE_COUNT, DENSE_STRIDE, PADDED_COUNT, STRIDE } from "../grid";
import { model, partners } from "../model.generated";
import { PARTIAL_SUM, placeOf, stepOf, tileOn } from "../scratch";
import { addToRecipe, costOf, weigh } from "./linear";
import { gap, nearGap } from "./numbering";

/** The middle of a table. Table 0 weighs nothing, 1 and 2 are by axis, and 3 and 4 are for twins. */
function middleOf(table: i32): i32 {
  return partners.ENTRIES + (2 * table + 1) * 2 * PADDED_COUNT;
}

function denseStep(axis: i32): i32 {
  return axis ? DENSE_STRIDE : 1;
}

export function prepare(): void {
  for (let axis = 0; axis < 2; axis++) {
    for (let home = 0; home < DENSE_COUNT; home++) {
      const next = home + denseStep(axis) < DENSE_COUNT ? labelOf(home + denseStep(axis)) : 0;
      const table = labelOf(home) && next ? 1 + axis + 2 * i32(labelOf(home) === next) : 0;
      store<i32>(8 * home + 4 * axis, middleOf(table), partners.TABLE_OF);
    }
    for (let rows = 1 - register(HEIGHT); rows < register(HEIGHT); rows++) {
      for (let columns = 1 - register(WIDTH); columns < register(WIDTH); columns++) {
        const offset = 2 * (rows * STRIDE + columns);
        const along = axis ? rows : columns;
        const across = axis ? columns : rows;
        addToRecipe(middleOf(1 + axis) + offset, partners.GAP + axis * GAPS + gap(along, across), model.NOTHING);
        const twinGap = partners.TWIN_GAP + axis * NEAR_GAPS + nearGap(along, across);
        addToRecipe(middleOf(3 + axis) + offset, twinGap, model.NOTHING);
      }
    }
  }
}

/** The entry for `tile` on `cell` and the partner that belongs after it on an axis. */
function entryAfter(scratch: i32, axis: i32, tile: i32, cell: i32): i32 {
  const table = axis ? load<i32>(tile << 3, partners.TABLE_OF + 4) : load<i32>(tile << 3, partners.TABLE_OF);
  return table + ((inline.always(placeOf(scratch, tile, denseStep(axis))) - cell) << 1);
}

function entryBefore(scratch: i32, axis: i32, tile: i32, cell: i32): i32 {
  const table = axis
    ? load<i32>(tile << 3, partners.TABLE_OF + 4 - 8 * DENSE_STRIDE)
    : load<i32>(tile << 3, partners.TABLE_OF - 8);
  return table + ((cell - inline.always(placeOf(scratch, tile, -denseStep(axis)))) << 1);
}

function termsAfter(scratch: i32, tile: i32, cell: i32): i32 {
  return inline.always(weigh(entryAfter(scratch, 0, tile, cell)) + weigh(entryAfter(scratch, 1, tile, cell)));
}

export function cellCost(scratch: i32, cell: i32): i32 {
  return inline.always(costOf(termsAfter(scratch, tileOn(scratch, cell, 0), cell)));
}

export function share(scratch: i32, tile: i32, _cell: i32): i32 {
  const cell = placeOf(scratch, tile, 0);
  const before = inline.always(weigh(entryBefore(scratch, 0, tile, cell)) + weigh(entryBefore(scratch, 1, tile, cell)));
  return inline.always(costOf(before + termsAfter(scratch, tile, cell)));
}

function gainOn(scratch: i32, partnerAxis: i32, tile: i32, low: i32, step: i32): i32 {
  const before = inline.always(entryBefore(scratch, partnerAxis, tile, low));
  const after = inline.always(entryAfter(scratch, partnerAxis, tile, low + step));
  return inline.always(weigh(before + 2 * step) - weigh(before) + weigh(after) - weigh(after + 2 * step));
}

export function stepGain(scratch: i32, axis: i32, tile: i32, low: i32): i32 {
  const gain = inline.always(gainOn(scratch, 0, tile, low, stepOf(axis)));
  store<i32>(scratch, gain, PARTIAL_SUM);
  return inline.always(costOf(gain + gainOn(scratch, 1, tile, low, stepOf(axis))));
}
