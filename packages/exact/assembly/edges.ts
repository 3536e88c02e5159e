// The moves of the current table's group from one node, in either metric.
import {
  CURRENT_TABLE,
  SHUFFLE_BITS,
  TABLE_HEIGHT,
  TABLE_INDEX,
  TABLE_SETS,
  TABLE_SHUFFLE_BYTES,
  TABLE_SHUFFLES,
  TABLE_WIDTH,
} from "../src/kernel/layout";
import { word } from "./memory";
import { cellsOfRegion, leftEdge, nodeOf, shuffleOf, slotOf } from "./regions";

// An edge is its target's node, its set in tiles, and the addresses of the shuffles there and back, or 0 for none.
export const EDGE_SET = 4;
export const EDGE_THERE = 8;
export const EDGE_BACK = 12;
export const EDGE_BYTES = 16;

/** Writes the edges at `list`, and returns their end. */
export function listEdges(list: u32, node: u32, set: u32): u32 {
  if (word(CURRENT_TABLE + TABLE_SETS) === 0) return listSlides(list, node);
  const width = word(CURRENT_TABLE + TABLE_WIDTH);
  const region = cellsOfRegion(set, node);
  const left = leftEdge();
  let end = listSteps(list, set, region << width, 0 - width);
  end = listSteps(end, set, region >> width, width);
  end = listSteps(end, set, (region << 1) & ~left, -1);
  return listSteps(end, set, (region & ~left) >> 1, 1);
}

function listSteps(list: u32, set: u32, movable: u32, step: u32): u32 {
  const width = word(CURRENT_TABLE + TABLE_WIDTH);
  let end = list;
  for (let rest = set & movable; rest !== 0; rest &= rest - 1, end += EDGE_BYTES) {
    const from = ctz(rest);
    const moved = set ^ (1 << from) ^ (1 << (from + step));
    const fromSlot = slotOf(set, from);
    const toSlot = slotOf(moved, from + step);
    store<u32>(end, nodeOf(CURRENT_TABLE, moved, from));
    store<u32>(end, moved, EDGE_SET);
    store<u32>(end, fromSlot === toSlot ? 0 : addressOf(shuffleOf(width, fromSlot, toSlot)), EDGE_THERE);
    store<u32>(end, fromSlot === toSlot ? 0 : addressOf(shuffleOf(width, toSlot, fromSlot)), EDGE_BACK);
  }
  return end;
}

function listSlides(list: u32, node: u32): u32 {
  const degree = word(CURRENT_TABLE + TABLE_HEIGHT);
  const edges = word(CURRENT_TABLE + TABLE_INDEX) + 4 * node * degree;
  let end = list;
  for (let place: u32 = 0; place < degree; place++, end += EDGE_BYTES) {
    const edge = word(edges + 4 * place);
    // A row may be shorter than a column.
    if (edge === u32.MAX_VALUE) break;
    const shuffle = edge & ((1 << SHUFFLE_BITS) - 1);
    store<u32>(end, edge >> SHUFFLE_BITS);
    store<u32>(end, shuffle < 2 ? 0 : addressOf(shuffle), EDGE_THERE);
    store<u32>(end, shuffle < 2 ? 0 : addressOf(shuffle ^ 1), EDGE_BACK);
  }
  return end;
}

function addressOf(shuffle: u32): u32 {
  return word(CURRENT_TABLE + TABLE_SHUFFLES) + shuffle * word(CURRENT_TABLE + TABLE_SHUFFLE_BYTES);
}
