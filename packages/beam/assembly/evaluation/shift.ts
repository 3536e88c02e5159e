import { FIRST_DENSE, LONGEST_SIDE, PADDED_BITS } from "../../src/kernel/grid";
import { TURNED, TWIN_COUNT } from "../../src/kernel/layout";
import { SPANS } from "../../src/model/sizes";
import { apart, columnOf, corner, nearestTwin, nextDense, paddedOf, register, rowOf } from "../geometry";
import { model, shift } from "../model.generated";
import { stepOf, tileOn } from "../scratch";
import { addToRecipe, costOf, weigh } from "./linear";
import { zoneOf } from "./numbering";

function entryOf(tile: i32, cell: i32): i32 {
  return ((tile << PADDED_BITS) + cell) << 1;
}

function shiftOf(a: i32, b: i32): i32 {
  return abs(apart(a, b, 1)) * LONGEST_SIDE + abs(apart(a, b, 0));
}

function span(a: i32, b: i32): i32 {
  return (max(a, b) * (max(a, b) + 1)) / 2 + min(a, b);
}

function addSpans(entry: i32, group: i32, a: i32, b: i32, last: i32): void {
  addToRecipe(entry, group + span(a, b), group + SPANS + span(last - a, last - b));
}

function addTile(home: i32, dense: i32): void {
  const entry = shift.ENTRIES + entryOf(home, paddedOf(dense));
  const twin = nearestTwin(home, dense);
  const twins: i32 = load<u8>(home, TWIN_COUNT);
  const runClass = i32(twins > 1) + i32(twins > 2) + i32(twins > 4) + i32(twins > 7);
  const alongTwins = runClass * LONGEST_SIDE + abs(apart(home, dense, register(TURNED)));
  addToRecipe(entry, shift.SHIFT + shiftOf(home, dense), shift.NEAREST_SHIFT + shiftOf(twin, dense));
  addToRecipe(entry, shift.ALONG_TWINS + alongTwins, model.NOTHING);
  addSpans(entry, shift.ROW_SPAN, rowOf(home), rowOf(dense), rowOf(corner()));
  addSpans(entry, shift.COLUMN_SPAN, columnOf(home), columnOf(dense), columnOf(corner()));
  addToRecipe(entry, shift.AWAY + zoneOf(home), twin === dense ? model.NOTHING : shift.WRONG_LABEL + zoneOf(dense));
}

export function prepare(): void {
  for (let home = FIRST_DENSE; home < corner(); home = nextDense(home)) {
    for (let dense = FIRST_DENSE; dense <= corner(); dense = nextDense(dense)) if (dense !== home) addTile(home, dense);
  }
}

export function cellCost(scratch: i32, cell: i32): i32 {
  return inline.always(costOf(weigh(entryOf(tileOn(scratch, cell, 0), cell) + shift.ENTRIES)));
}

export function share(scratch: i32, _tile: i32, cell: i32): i32 {
  return inline.always(cellCost(scratch, cell));
}

export function stepGain(_scratch: i32, axis: i32, tile: i32, low: i32): i32 {
  const entry = entryOf(tile, low);
  return inline.always(costOf(weigh(entry + (shift.ENTRIES + 2 * stepOf(axis))) - weigh(entry + shift.ENTRIES)));
}
