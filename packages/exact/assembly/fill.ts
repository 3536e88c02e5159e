// The breadth-first search that fills the current table. Each node pulls from its neighbours' frontiers and writes only
// its own row. The graph is bipartite, so no row is read while it is written, and threads need no locks.
//
// While it runs an entry has a second bit, "closed". An open entry's own bit says that it is on the frontier.
import {
  CLOSED_BITS,
  CURRENT_TABLE,
  DISTANCE,
  NODE_STATE_BYTES,
  NODE_STATES,
  OWN_EDGES,
  OWN_GATHERED,
  OWN_MARKS,
  TABLE_BITS,
  TABLE_COUNT,
  TABLE_REGIONS,
  TABLE_ROW_BYTES,
  TABLE_SETS,
  TABLE_SHUFFLE_BYTES,
} from "../src/kernel/layout";
import { EDGE_BACK, EDGE_BYTES, listEdges } from "./edges";
import { ownMemoryOf, word } from "./memory";

// A node's state: the distance at which it is next visited and whether it has a frontier, in 16 bits each, and how
// many of its entries have been reached.
const HAS_FRONTIER = 2;
const REACHED = 4;

export function markGoal(node: u32, set: u32, order: u32): void {
  const own = ownMemoryOf(0);
  store<u32>(own + OWN_GATHERED + 4 * (order >> 5), 1 << order);
  visit(own, node, set);
}

/** Marks the entries at the current distance in one of `count` runs of nodes, and returns how many there were. */
export function fillChunk(thread: u32, chunk: u32, count: u32): u32 {
  const own = ownMemoryOf(thread);
  const total = word(CURRENT_TABLE + TABLE_COUNT);
  const size = (total + count - 1) / count;
  const sets = word(CURRENT_TABLE + TABLE_SETS);
  const distance = word(DISTANCE);
  let marked: u32 = 0;
  for (let index = chunk * size; index < min(total, (chunk + 1) * size); index++) {
    const regions = word(CURRENT_TABLE + TABLE_REGIONS) + (index << 4);
    const end = sets === 0 ? index + 1 : load<u32>(regions, 28);
    for (let node = sets === 0 ? index : load<u32>(regions, 12); node < end; node++) {
      if (load<u16>(stateOf(node)) === distance) marked += visit(own, node, word(sets + 4 * index));
    }
  }
  return marked;
}

function stateOf(node: u32): u32 {
  return word(NODE_STATES) + node * NODE_STATE_BYTES;
}

function visit(own: u32, node: u32, set: u32): u32 {
  const state = stateOf(node);
  const distance = word(DISTANCE);
  const list = own + OWN_EDGES;
  const isFull = 2 * load<u32>(state, REACHED) === word(CURRENT_TABLE + TABLE_SHUFFLE_BYTES);
  const end = isFull ? list : listEdges(list, node, set);
  let hasMarks = false;
  for (let edge = list; edge < end; edge += EDGE_BYTES) {
    if (load<u16>(stateOf(word(edge)), HAS_FRONTIER) === 0) continue;
    const shuffle = word(edge + EDGE_BACK);
    if (shuffle === 0) gather(own, word(edge));
    else {
      scatter(own, word(edge), shuffle);
      hasMarks = true;
    }
  }
  if (hasMarks) packMarks(own);

  const marked = advance(own, node);
  store<u16>(state, u16(marked !== 0), HAS_FRONTIER);
  if (marked === 0) return 0;
  store<u32>(state, load<u32>(state, REACHED) + marked, REACHED);
  store<u16>(state, distance + 2);
  for (let edge = list; edge < end; edge += EDGE_BYTES) store<u16>(stateOf(word(edge)), distance + 1);
  return marked;
}

/** A move that passes no tile leaves the order alone, so it is made for 128 orders at once. */
function gather(own: u32, source: u32): void {
  const bytes = word(CURRENT_TABLE + TABLE_ROW_BYTES);
  const bits = word(CURRENT_TABLE + TABLE_BITS) + source * bytes;
  const closed = word(CLOSED_BITS) + source * bytes;
  for (let at: u32 = 0; at < bytes; at += 16) {
    const frontier = v128.andnot(v128.load(bits + at), v128.load(closed + at));
    v128.store(own + at, v128.or(v128.load(own + at, OWN_GATHERED), frontier), OWN_GATHERED);
  }
}

/** Any other marks a byte for each order, since a plain store need not wait for the one before. */
function scatter(own: u32, source: u32, shuffle: u32): void {
  const bytes = word(CURRENT_TABLE + TABLE_ROW_BYTES);
  const bits = word(CURRENT_TABLE + TABLE_BITS) + source * bytes;
  const closed = word(CLOSED_BITS) + source * bytes;
  for (let at: u32 = 0; at < bytes; at += 8) {
    const orders = shuffle + (at << 4);
    for (let rest = load<u64>(bits + at) & ~load<u64>(closed + at); rest !== 0; rest &= rest - 1) {
      store<u8>(own + load<u16>(orders + (u32(ctz(rest)) << 1)), -1, OWN_MARKS);
    }
  }
}

function packMarks(own: u32): void {
  const zero = i32x4.splat(0);
  const end = own + word(CURRENT_TABLE + TABLE_ROW_BYTES);
  for (let at = own, marks = own + OWN_MARKS; at < end; at += 4, marks += 32) {
    const packed = i8x16.bitmask(v128.load(marks)) | (i8x16.bitmask(v128.load(marks, 16)) << 16);
    store<u32>(at, load<u32>(at, OWN_GATHERED) | packed, OWN_GATHERED);
    v128.store(marks, zero);
    v128.store(marks, zero, 16);
  }
}

/** Closes the node's old frontier, makes a new one of the unseen orders that were gathered, and counts those. */
function advance(own: u32, node: u32): u32 {
  const bytes = word(CURRENT_TABLE + TABLE_ROW_BYTES);
  const bitsRow = word(CURRENT_TABLE + TABLE_BITS) + node * bytes;
  const closedRow = word(CLOSED_BITS) + node * bytes;
  const oldBit: u64 = 0 - u64(((word(DISTANCE) - 2) >> 1) & 1);
  let marked: u64 = 0;
  for (let at: u32 = 0; at < bytes; at += 8) {
    const bits = load<u64>(bitsRow + at);
    const closed = load<u64>(closedRow + at);
    const fresh = load<u64>(own + at, OWN_GATHERED) & ~(bits | closed);
    store<u64>(bitsRow + at, (bits & (closed | oldBit)) | fresh);
    store<u64>(closedRow + at, bits | closed);
    store<u64>(own + at, 0, OWN_GATHERED);
    marked += popcnt(fresh);
  }
  return u32(marked);
}
