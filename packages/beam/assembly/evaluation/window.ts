// Each blank and heading has a list of the slots in sight. Of the walls, the window sees the nearest each way.
import { CODES, HOLE } from "../../src/kernel/codes";
import { HEIGHT, WIDTH } from "../../src/kernel/layout";
import { DETECTORS, UNITS } from "../../src/model/sizes";
import { columnOf, corner, nextDense, paddedAt, paddedOf, register, rowOf } from "../geometry";
import { FIRST_DENSE } from "../grid";
import { SINGLE_TILES, window } from "../model.generated";
import { TILE_CODES } from "../scratch";
import { acrossOf, alongOf, planeOutput, total } from "./network";

const LIST_BYTES = 128;
/** An item is a uint16 cell, and the uint16 number of its slot's first row in the memory. */
export const ITEM_BYTES = 4;
const MARKS = SINGLE_TILES ? 2 : 0;
const HEADINGS = SINGLE_TILES ? 4 : 2;

/** A list begins with the address of its last item. */
export function listOf(blank: i32, heading: i32): i32 {
  return window.LISTS + (4 * blank + heading) * LIST_BYTES;
}

function addItem(list: i32, axis: i32, slot: i32, cell: i32, code: i32 = 0): void {
  const item = load<i32>(list) + ITEM_BYTES;
  assert(item < list + LIST_BYTES && window.ROWS + window.ROWS_SIZE < UNITS << 16);
  store<i32>(list, item);
  store<i32>(item, cell | ((window.ROWS / UNITS + (axis * window.SLOT_COUNT + slot) * CODES + code) << 16));
}

function writeList(blank: i32, heading: i32): void {
  const list = listOf(paddedOf(blank), heading);
  const axis = heading & 1;
  store<i32>(list, list);
  for (let slot = 0; slot < window.SLOT_COUNT - MARKS; slot++) {
    const along = alongOf(window.SLOTS, slot);
    const across = acrossOf(window.SLOTS, slot);
    const row = rowOf(blank) + (axis ? along : across);
    const column = columnOf(blank) + (axis ? across : along);
    const outside = max(max(-row, row + 1 - register(HEIGHT)), max(-column, column + 1 - register(WIDTH)));
    if (outside <= (along && across ? 0 : 1)) addItem(list, axis, slot, paddedAt(row, column));
  }
  // Cell 0 is a wall, so a mark always adds the same row.
  if (MARKS) addItem(list, axis, window.SLOT_COUNT - MARKS + (heading >> 1), 0);
  // Items are read two at a time. No slot sees the hole, so its row adds nothing.
  if ((load<i32>(list) - list) & ITEM_BYTES) addItem(list, axis, 0, 0, HOLE);
}

export function prepare(): void {
  for (let blank = FIRST_DENSE; blank <= corner(); blank = nextDense(blank)) {
    for (let heading = 0; heading < HEADINGS; heading++) writeList(blank, heading);
  }
}

/** The address of the row that the item `later` items on selects. */
export function rowOfItem(scratch: i32, item: i32, later: i32): i32 {
  const code: i32 = load<u8>(scratch + load<u16>(item + later * ITEM_BYTES), TILE_CODES);
  return (code + load<u16>(item + (later * ITEM_BYTES + 2))) * UNITS;
}

function addRows(units: v128, a: i32, b: i32, unit: i32): v128 {
  return i8x16.add_sat_s(i8x16.add_sat_s(units, v128.load(a + unit)), v128.load(b + unit));
}

export function aroundBlank(scratch: i32, blank: i32, heading: i32): i32 {
  const units = 2 * DETECTORS * (heading & 1);
  const list = inline.always(listOf(blank, heading));
  let low = v128.load(units, window.BIASES);
  let high = low;
  let secondLow = v128.load(units, window.BIASES + 16);
  let secondHigh = secondLow;
  let item = load<i32>(list);
  do {
    item -= 2 * ITEM_BYTES;
    const a = inline.always(rowOfItem(scratch, item, 2));
    const b = inline.always(rowOfItem(scratch, item, 1));
    low = inline.always(addRows(low, a, b, 0));
    high = inline.always(addRows(high, a, b, 16));
    secondLow = inline.always(addRows(secondLow, a, b, 32));
    secondHigh = inline.always(addRows(secondHigh, a, b, 48));
  } while (item > list);
  const first = inline.always(planeOutput(low, high, v128.load(units, window.OUTPUTS)));
  const second = inline.always(planeOutput(secondLow, secondHigh, v128.load(units, window.OUTPUTS + 16)));
  return inline.always(total(i32x4.add(first, second)));
}
