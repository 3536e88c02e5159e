// One view's look-ups for a batch of candidates. Each is a chain of loads, so the chain is cut into short loops, each
// with one load that may miss and no branch that depends on it. The processor then has many misses under way at once.
//
// A candidate is its parent's address, with the cell to click in the low five bits. The live list holds `4 * index` for
// each candidate that no view has cut yet, and `end` is its length in bytes.
import {
  BORDERS,
  DESCRIPTOR_BYTES,
  DESCRIPTORS,
  NODE_BLANK,
  NODE_SLACKS,
  OWN_CANDIDATES,
  OWN_LIVE,
  OWN_LOOKUPS,
  OWN_PROBES,
  PROBES_BYTES,
  SHUFFLE_BITS,
  TABLE_BITS,
  TABLE_CELLS,
  TABLE_GROUP,
  TABLE_HEIGHT,
  TABLE_HOMES,
  TABLE_INDEX,
  TABLE_ROW_BYTES,
  TABLE_SHUFFLE_BYTES,
  TABLE_SHUFFLES,
  TABLE_WIDTH,
  ZEROS,
} from "../src/kernel/layout";
import { word } from "./memory";
import { nodeAmong, regionsOf, shuffleOf, slotOf } from "./regions";
import { isFurther } from "./table";

// A candidate's probe is the group's new state as a node holds it, where that goes in a node, and the view's slack.
const PROBE_ORDER = 4;
const PROBE_DISTANCE = 6;
export const PROBE_GROUP = 8;
export const PROBE_SLACK = 12;

// A look-up under way, in the live list's order. Its first two words become the table's word and the order.
const LOOKUP_ORDER = OWN_LOOKUPS + 4;
const LOOKUP_TABLE = OWN_LOOKUPS + 8;
const LOOKUP_BLANK = OWN_LOOKUPS + 12;

export function probeTiles(own: u32, view: u32, end: u32): void {
  const tables = DESCRIPTORS + view * 32 * DESCRIPTOR_BYTES;
  const probes = own + OWN_PROBES + view * PROBES_BYTES;
  for (let live: u32 = 0; live < end; live += 4) {
    const index = load<u32>(own + live, OWN_LIVE);
    const candidate = load<u32>(own + index, OWN_CANDIDATES);
    const parent = candidate & ~31;
    const probe = probes + 4 * index;
    const lookup = own + 4 * live;
    store<u32>(probe, load<u8>(parent + view, NODE_SLACKS), PROBE_SLACK);
    const table = tables + u32(load<u8>(candidate)) * DESCRIPTOR_BYTES;
    store<u32>(lookup, table, LOOKUP_TABLE);
    const group = load<u32>(table, TABLE_GROUP);
    store<u32>(probe, group, PROBE_GROUP);
    const state = load<u64>(parent + group);
    const from: u32 = load<u8>(table + (candidate & 31), TABLE_CELLS);
    store<u32>(lookup, from, LOOKUP_BLANK);
    const to: u32 = load<u8>(table + load<u32>(parent, NODE_BLANK), TABLE_CELLS);
    const moved = state ^ u64((1 << from) | (1 << to));
    store<u64>(probe, moved);
    if (load<u32>(table, TABLE_ROW_BYTES) !== 0) {
      const shuffle = shuffleOf(load<u32>(table, TABLE_WIDTH), slotOf(u32(state), from), slotOf(u32(moved), to));
      store<u32>(lookup, shuffledAt(table, shuffle, u16(state >> 32)), LOOKUP_ORDER);
      store<u32>(lookup, regionsOf(table, u32(moved)), OWN_LOOKUPS);
    } else {
      // A label in no table reads a zero bit, and is given the distance at which that means what its crossings say.
      store<u16>(probe, 1 + 2 * addsCrossing(load<u32>(table, TABLE_HOMES), u32(state), from, to), PROBE_DISTANCE);
      store<u32>(lookup, ZEROS, LOOKUP_ORDER);
      store<u32>(lookup, ZEROS, OWN_LOOKUPS);
    }
  }
  for (let lookup = own; lookup < own + 4 * end; lookup += 16) {
    const node = nodeAmong(load<u32>(lookup, OWN_LOOKUPS), load<u32>(lookup, LOOKUP_BLANK));
    aim(lookup, load<u32>(lookup, LOOKUP_TABLE), node);
  }
}

export function probeSlides(own: u32, view: u32, end: u32, axes: u32): void {
  const table = DESCRIPTORS + (view * 32 + axes) * DESCRIPTOR_BYTES;
  const probes = own + OWN_PROBES + view * PROBES_BYTES;
  const group = load<u32>(table, TABLE_GROUP);
  for (let live: u32 = 0; live < end; live += 4) {
    const index = load<u32>(own + live, OWN_LIVE);
    const candidate = load<u32>(own + index, OWN_CANDIDATES);
    const parent = candidate & ~31;
    const probe = probes + 4 * index;
    const place: u32 = load<u8>(table + (candidate & 31), TABLE_CELLS);
    const edges = word(parent + group) * load<u32>(table, TABLE_HEIGHT);
    const edge = word(load<u32>(table, TABLE_INDEX) + 4 * (edges + place));
    const order = load<u32>(parent + group, PROBE_ORDER);
    store<u32>(probe, edge >> SHUFFLE_BITS);
    store<u32>(probe, order, PROBE_ORDER);
    store<u32>(probe, group, PROBE_GROUP);
    store<u32>(probe, load<u8>(parent + view, NODE_SLACKS), PROBE_SLACK);
    store<u32>(own + 4 * live, edge >> SHUFFLE_BITS, OWN_LOOKUPS);
    store<u32>(own + 4 * live, shuffledAt(table, edge & ((1 << SHUFFLE_BITS) - 1), u16(order)), LOOKUP_ORDER);
  }
  for (let lookup = own; lookup < own + 4 * end; lookup += 16) aim(lookup, table, load<u32>(lookup, OWN_LOOKUPS));
}

/** Reads the order, and works out the address of the table's word. */
function aim(lookup: u32, table: u32, node: u32): void {
  const order: u32 = load<u16>(load<u32>(lookup, LOOKUP_ORDER));
  const row = load<u32>(table, TABLE_BITS) + node * load<u32>(table, TABLE_ROW_BYTES);
  store<u32>(lookup, row + ((order >> 5) << 2), OWN_LOOKUPS);
  store<u32>(lookup, order, LOOKUP_ORDER);
}

/** Reads the tables, drops from the live list the candidates that are left without slack, and returns its new end. */
export function cut(own: u32, view: u32, end: u32): u32 {
  for (let lookup = own; lookup < own + 4 * end; lookup += 16) {
    store<u32>(lookup, word(load<u32>(lookup, OWN_LOOKUPS)), OWN_LOOKUPS);
  }
  const probes = own + OWN_PROBES + view * PROBES_BYTES;
  let kept = own;
  for (let live: u32 = 0; live < end; live += 4) {
    const index = load<u32>(own + live, OWN_LIVE);
    const probe = probes + 4 * index;
    const order = load<u32>(own + 4 * live, LOOKUP_ORDER);
    const distance: u32 = load<u16>(probe, PROBE_DISTANCE);
    const further = isFurther(load<u32>(own + 4 * live, OWN_LOOKUPS) >> order, distance);
    const slack = load<u32>(probe, PROBE_SLACK) - further;
    store<u32>(probe, order | ((distance + 2 * further - 1) << 16), PROBE_ORDER);
    store<u32>(probe, slack, PROBE_SLACK);
    store<u32>(kept, index, OWN_LIVE);
    kept += (~slack >> 31) << 2;
  }
  return kept - own;
}

function shuffledAt(table: u32, shuffle: u32, order: u32): u32 {
  return load<u32>(table, TABLE_SHUFFLES) + shuffle * load<u32>(table, TABLE_SHUFFLE_BYTES) + 2 * order;
}

/** A label that is in no table is bounded by how many of its tiles must cross each border. */
function addsCrossing(homes: u32, set: u32, from: u32, to: u32): u32 {
  const before = load<u32>(8 * min(from, to) + 4 * u32(max(from, to) - min(from, to) === 1), BORDERS);
  const surplus = i32(popcnt(set & before)) - i32(popcnt(homes & before));
  return u32(surplus * i32(to - from) <= 0);
}
