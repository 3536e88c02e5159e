// Terms of two tiles that lie `reach` cells apart in a line. `tables` is the one for rows, and the one for columns
// follows it. Entries with a wall or a hole weigh nothing.
import { PARTIAL_SUM, stepOf, tileOn } from "../scratch";
import { weigh } from "./linear";
import { PAIR_TABLE_BYTES, pairOf } from "./numbering";

export function pairEntry(tables: i32, axis: i32, first: i32, second: i32): i32 {
  return inline.always(pairOf(first, second)) + (tables + axis * PAIR_TABLE_BYTES);
}

function pairBefore(scratch: i32, tables: i32, reach: i32, axis: i32, tile: i32, cell: i32, offset: i32): i32 {
  return inline.always(weigh(pairEntry(tables, axis, tileOn(scratch, cell, offset - reach * stepOf(axis)), tile)));
}

function pairAfter(scratch: i32, tables: i32, reach: i32, axis: i32, tile: i32, cell: i32, offset: i32): i32 {
  return inline.always(weigh(pairEntry(tables, axis, tile, tileOn(scratch, cell, offset + reach * stepOf(axis)))));
}

function pairsRound(scratch: i32, tables: i32, reach: i32, axis: i32, tile: i32, cell: i32, offset: i32): i32 {
  return inline.always(
    pairBefore(scratch, tables, reach, axis, tile, cell, offset) +
      pairAfter(scratch, tables, reach, axis, tile, cell, offset),
  );
}

/** The pairs that begin on a cell. */
export function pairsFrom(scratch: i32, tables: i32, reach: i32, cell: i32): i32 {
  const tile = tileOn(scratch, cell, 0);
  return inline.always(
    pairAfter(scratch, tables, reach, 0, tile, cell, 0) + pairAfter(scratch, tables, reach, 1, tile, cell, 0),
  );
}

export function pairsWith(scratch: i32, tables: i32, reach: i32, cell: i32): i32 {
  const tile = tileOn(scratch, cell, 0);
  return inline.always(
    pairsRound(scratch, tables, reach, 0, tile, cell, 0) + pairsRound(scratch, tables, reach, 1, tile, cell, 0),
  );
}

export function pairsGain(scratch: i32, tables: i32, reach: i32, axis: i32, tile: i32, low: i32): i32 {
  const step = stepOf(axis);
  let gain = inline.always(
    pairsRound(scratch, tables, reach, axis ^ 1, tile, low, step) -
      pairsRound(scratch, tables, reach, axis ^ 1, tile, low, 0),
  );
  store<i32>(scratch, gain, PARTIAL_SUM);
  gain += inline.always(
    pairAfter(scratch, tables, reach, axis, tile, low, step) - pairBefore(scratch, tables, reach, axis, tile, low, 0),
  );
  // At a reach of 1, these two would be the tile with itself.
  if (reach === 1) return gain;
  return inline.always(
    gain +
      pairBefore(scratch, tables, reach, axis, tile, low, step) -
      pairAfter(scratch, tables, reach, axis, tile, low, 0),
  );
}
