// An entry is one bit: bit 1 of its distance. Every move changes the distance by exactly one, and one less and one more
// differ in that bit.
import { CURRENT_TABLE, OWN_EDGES, TABLE_BITS, TABLE_ROW_BYTES } from "../src/kernel/layout";
import { EDGE_BYTES, EDGE_SET, EDGE_THERE, listEdges } from "./edges";
import { ownMemoryOf, word } from "./memory";

const MAX_DISTANCE: u32 = 1000;

/** 1 if the entry in the lowest of `bits` is further from the goal than its neighbour at `distance`, and else 0. */
export function isFurther(bits: u32, distance: u32): u32 {
  return (bits ^ ((distance - 1) >> 1)) & 1;
}

function bitOf(node: u32, order: u32): u32 {
  const row = word(CURRENT_TABLE + TABLE_BITS) + node * word(CURRENT_TABLE + TABLE_ROW_BYTES);
  return (word(row + ((order >> 5) << 2)) >> order) & 1;
}

/** Counts the steps downhill in the current table, given their parity. Returns -1 if they miss the goal. */
export function distanceOf(node: u32, set: u32, order: u32, parity: u32, goalNode: u32, goalOrder: u32): i32 {
  const list = ownMemoryOf(0) + OWN_EDGES;
  const modulo4 = 2 * bitOf(node, order) + parity;
  for (let steps: u32 = 0; steps < MAX_DISTANCE; steps++) {
    if (node === goalNode && order === goalOrder) return steps;
    const end = listEdges(list, node, set);
    let edge = list;
    while (edge < end && isFurther(bitOf(word(edge), orderAfter(edge, order)), modulo4 - steps)) edge += EDGE_BYTES;
    if (edge === end) break;
    node = word(edge);
    set = word(edge + EDGE_SET);
    order = orderAfter(edge, order);
  }
  return -1;
}

function orderAfter(edge: u32, order: u32): u32 {
  const shuffle = word(edge + EDGE_THERE);
  return shuffle === 0 ? order : load<u16>(shuffle + 2 * order);
}
