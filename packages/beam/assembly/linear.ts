// The linear terms. A table over two cells is addressed by `row(first) + column(second)`, in bytes. Tables are named
// by constant offsets, which cost no instruction.
import {
  BLANK_TABLE,
  CELL_BITS,
  LINEAR,
  NEIGHBOURS,
  PAIR_TABLES,
  REPAIR_TABLE,
  REVERSE_TABLE_OF,
  TABLE_ENTRIES,
  TILE_TABLE,
} from "../src/layout";
import { at } from "./node";

export function row(first: i32): i32 {
  return first << (CELL_BITS + 1);
}

export function column(second: i32): i32 {
  return second << 1;
}

/** Each table of pairs is followed by its vertical counterpart. */
export function ofAxis(axis: i32): i32 {
  return axis * 2 * TABLE_ENTRIES;
}

export function tileWeight(tile: i32, cell: i32): i32 {
  return load<i16>(row(tile) + column(cell), LINEAR + 2 * TILE_TABLE);
}

/** Two tiles that are one, two or three cells apart. Entries with a wall or a hole weigh nothing. */
export function oneApart(pair: i32): i32 {
  return load<i16>(pair, LINEAR + 2 * PAIR_TABLES);
}

export function twoApart(pair: i32): i32 {
  return load<i16>(pair, LINEAR + 2 * (PAIR_TABLES + 2 * TABLE_ENTRIES));
}

export function threeApart(pair: i32): i32 {
  return load<i16>(pair, LINEAR + 2 * (PAIR_TABLES + 4 * TABLE_ENTRIES));
}

/** The table that prices the places of the tiles that belong on `home` and on the next cell of an axis. */
export function reverseTable(home: i32, axis: i32): i32 {
  return axis ? load<i32>(home << 3, REVERSE_TABLE_OF + 4) : load<i32>(home << 3, REVERSE_TABLE_OF);
}

export function reverseWeight(entry: i32): i32 {
  return load<i16>(entry, LINEAR);
}

export function blankWeight(blank: i32, axis: i32): i32 {
  return load<i16>(column(2 * blank + axis), LINEAR + 2 * BLANK_TABLE);
}

export function repairWeight(level: i32): i32 {
  return load<i16>(column(level), LINEAR + 2 * REPAIR_TABLE);
}

/** The cells up to three before and after `cell` on an axis. */
export function laneOf(cell: i32, axis: i32): i32 {
  return (cell << 4) + (axis << 3);
}

export function before(homes: i32, lane: i32, reach: i32): i32 {
  if (reach === 1) return at(homes, load<u8>(lane, NEIGHBOURS));
  return at(homes, reach === 2 ? load<u8>(lane, NEIGHBOURS + 1) : load<u8>(lane, NEIGHBOURS + 2));
}

export function after(homes: i32, lane: i32, reach: i32): i32 {
  if (reach === 1) return at(homes, load<u8>(lane, NEIGHBOURS + 3));
  return at(homes, reach === 2 ? load<u8>(lane, NEIGHBOURS + 4) : load<u8>(lane, NEIGHBOURS + 5));
}

/** The pairs that `tile` on `cell` makes with the three tiles before it on an axis. */
export function pairsBefore(homes: i32, axis: i32, tile: i32, cell: i32): i32 {
  const lane = inline.always(laneOf(cell, axis));
  const second = inline.always(column(tile) + ofAxis(axis));
  return inline.always(
    oneApart(row(before(homes, lane, 1)) + second) +
      twoApart(row(before(homes, lane, 2)) + second) +
      threeApart(row(before(homes, lane, 3)) + second),
  );
}

export function pairsAfter(homes: i32, axis: i32, tile: i32, cell: i32): i32 {
  const lane = inline.always(laneOf(cell, axis));
  const first = inline.always(row(tile) + ofAxis(axis));
  return inline.always(
    oneApart(first + column(after(homes, lane, 1))) +
      twoApart(first + column(after(homes, lane, 2))) +
      threeApart(first + column(after(homes, lane, 3))),
  );
}

/** What the pairs along an axis gain when `tile` steps from the cell `low` to the next one, `high`. */
export function stepAlong(homes: i32, axis: i32, tile: i32, low: i32, high: i32): i32 {
  const first = inline.always(row(tile) + ofAxis(axis));
  const second = inline.always(column(tile) + ofAxis(axis));
  const behind = inline.always(laneOf(low, axis));
  const ahead = inline.always(laneOf(high, axis));
  let pair = inline.always(row(before(homes, behind, 1))) + second;
  let gain = inline.always(twoApart(pair) - oneApart(pair));
  pair = inline.always(row(before(homes, behind, 2))) + second;
  gain += inline.always(threeApart(pair) - twoApart(pair) - threeApart(row(before(homes, behind, 3)) + second));
  pair = first + inline.always(column(after(homes, ahead, 1)));
  gain += inline.always(oneApart(pair) - twoApart(pair));
  pair = first + inline.always(column(after(homes, ahead, 2)));
  return gain + inline.always(twoApart(pair) - threeApart(pair) + threeApart(first + column(after(homes, ahead, 3))));
}

/** The terms of `tile` on `cell` and the two tiles that belong beside it on an axis, `step` homes away. */
export function goalNeighbours(places: i32, axis: i32, step: i32, tile: i32, cell: i32): i32 {
  return inline.always(
    reverseWeight(reverseTable(tile - step, axis) + row(at(places, tile - step)) + column(cell)) +
      reverseWeight(reverseTable(tile, axis) + column(at(places, tile + step)) + row(cell)),
  );
}
