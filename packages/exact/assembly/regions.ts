// Tables in tiles. A node is the group's cells and the region among them that holds the blank. It is worked out from
// small arrays, so that the table's own bit is a look-up's only likely cache miss.
import {
  CURRENT_TABLE,
  LOW_CELLS,
  LOW_RANKS,
  TABLE_HEIGHT,
  TABLE_INDEX,
  TABLE_REGIONS,
  TABLE_SETS,
  TABLE_WIDTH,
} from "../src/kernel/layout";
import { word } from "./memory";

/** Any regions after the eighth count as part of it, which only frees the blank. */
const LAST_REGION: u32 = 7;

export function regionsOf(table: u32, set: u32): u32 {
  const low = load<u16>((set & ((1 << LOW_CELLS) - 1)) << 1, LOW_RANKS);
  const high = word(load<u32>(table, TABLE_INDEX) + ((set >> LOW_CELLS) << 2));
  return high + low;
}

export function nodeOf(table: u32, set: u32, blank: u32): u32 {
  return nodeAmong(regionsOf(table, set), 1 << blank);
}

export function nodeAmong(regions: u32, blankBit: u32): u32 {
  return load<u32>(regions, 12) + (i32x4.bitmask(i32x4.shl(v128.load(regions), clz(blankBit))) & LAST_REGION);
}

/** How many of the set's cells come before `cell`. */
export function slotOf(set: u32, cell: u32): u32 {
  return popcnt(set & ((1 << cell) - 1));
}

/** The shuffle that takes a tile from one slot to another. It passes fewer tiles than a row has. */
export function shuffleOf(width: u32, fromSlot: u32, toSlot: u32): u32 {
  return (2 * fromSlot + 1) * (width - 1) + toSlot;
}

export function allCells(): u32 {
  return (1 << (word(CURRENT_TABLE + TABLE_HEIGHT) * word(CURRENT_TABLE + TABLE_WIDTH))) - 1;
}

export function leftEdge(): u32 {
  return allCells() / ((1 << word(CURRENT_TABLE + TABLE_WIDTH)) - 1);
}

export function cellsOfRegion(set: u32, node: u32): u32 {
  const regions = regionsOf(CURRENT_TABLE, set);
  const number = node - load<u32>(regions, 12);
  let cells = allCells() & ~set;
  for (let plane: u32 = 0; plane < 3; plane++) cells &= word(regions + 4 * plane) ^ (((number >> plane) & 1) - 1);
  return cells;
}

/** Numbers the nodes of the current table's sets from `first` to `end`, and returns the next number. */
export function numberRegions(first: u32, end: u32, firstNode: u32): u32 {
  const width = word(CURRENT_TABLE + TABLE_WIDTH);
  const all = allCells();
  const left = leftEdge();
  let node = firstNode;
  for (let rank = first; rank < end; rank++) {
    const regions = word(CURRENT_TABLE + TABLE_REGIONS) + (rank << 4);
    let open = all & ~word(word(CURRENT_TABLE + TABLE_SETS) + (rank << 2));
    v128.store(regions, i32x4.replace_lane(i32x4.splat(0), 3, node));
    for (let number: u32 = 0; open !== 0; number++, node++) {
      let region = number === LAST_REGION ? open : open & (0 - open);
      for (let before: u32 = 0; region !== before; ) {
        before = region;
        region =
          (region | ((region << 1) & ~left) | ((region & ~left) >> 1) | (region << width) | (region >> width)) & open;
      }
      for (let plane: u32 = 0; plane < 3; plane++) {
        if ((number >> plane) & 1) store<u32>(regions + 4 * plane, word(regions + 4 * plane) | region);
      }
      open &= ~region;
    }
  }
  // The next set's first node is where this one's end.
  store<u32>(word(CURRENT_TABLE + TABLE_REGIONS) + (end << 4), node, 12);
  return node;
}
