// One view's look-ups for a batch of candidates. Each is a chain of loads, so the chain is cut into short loops, in
// which a load that may miss is only stored. The processor then has many misses under way at once. V8 moves what is
// constant out of a loop only if its test comes last.
//
// A candidate is its parent's address, with the cell to click in the low five bits. The live list holds `4 * index` for
// each candidate that no view has cut yet, and `end` is its length in bytes, which is not 0.
import {
  BORDERS,
  DESCRIPTOR_BYTES,
  DESCRIPTORS,
  LOOKUP_BYTES,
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
  TABLE_SLOT_STRIDE,
} from "../src/kernel/layout";
import { word } from "./memory";
import { nodeAmong, regionsOf } from "./regions";
import { isFurther } from "./table";

// A candidate's probe is the group's new state as a node holds it, where that goes in a node, and the view's slack.
const PROBE_ORDER = 4;
const PROBE_DISTANCE = 6;
export const PROBE_GROUP = 8;
export const PROBE_SLACK = 12;

// A look-up under way, in the live list's order. In tiles it begins with the set's regions, and in slides with its node.
const LOOKUP_ORDER = OWN_LOOKUPS + 16;
const LOOKUP_TABLE = OWN_LOOKUPS + 20;
const LOOKUP_BLANK = OWN_LOOKUPS + 24;
const LOOKUP_WORD = OWN_LOOKUPS + 28;

export function probeTiles(own: u32, view: u32, end: u32): void {
  const tables = DESCRIPTORS + view * 32 * DESCRIPTOR_BYTES;
  const probes = own + OWN_PROBES + view * PROBES_BYTES;
  let live: u32 = 0;
  do {
    const index = load<u32>(own + live, OWN_LIVE);
    const candidate = load<u32>(own + index, OWN_CANDIDATES);
    const parent = candidate & ~31;
    const probe = probes + 4 * index;
    const lookup = own + 8 * live;
    store<u32>(probe, load<u8>(parent + view, NODE_SLACKS), PROBE_SLACK);
    const table = tables + u32(load<u8>(candidate)) * DESCRIPTOR_BYTES;
    store<u32>(lookup, table, LOOKUP_TABLE);
    const group = load<u32>(table, TABLE_GROUP);
    store<u32>(probe, group, PROBE_GROUP);
    const state = load<u64>(parent + group);
    const from = load<u32>(table + 4 * (candidate & 31), TABLE_CELLS);
    store<u32>(lookup, from, LOOKUP_BLANK);
    const to = load<u32>(table + 4 * load<u32>(parent, NODE_BLANK), TABLE_CELLS);
    const moved = state ^ u64(from | to);
    store<u64>(probe, moved);
    const stride = load<u32>(table, TABLE_SLOT_STRIDE);
    if (stride !== 0) {
      const shuffle = popcnt(u32(state) & (from - 1)) * stride + popcnt(u32(moved) & (to - 1)) + (stride >> 1);
      store<u16>(lookup, shuffled(table, shuffle, load<u16>(parent + group, PROBE_ORDER)), LOOKUP_ORDER);
      v128.store(lookup, v128.load(regionsOf(table, u32(moved))), OWN_LOOKUPS);
    } else {
      // A label in no table reads a zero bit, and is given the distance at which that means what its crossings say.
      const adds = addsCrossing(load<u32>(table, TABLE_HOMES), u32(state), ctz(from), ctz(to));
      store<u16>(probe, 1 + 2 * adds, PROBE_DISTANCE);
      store<u16>(lookup, 0, LOOKUP_ORDER);
    }
    live += 4;
  } while (live < end);
  let lookup = own;
  do {
    const node = nodeAmong(lookup + OWN_LOOKUPS, load<u32>(lookup, LOOKUP_BLANK));
    fetch(lookup, load<u32>(lookup, LOOKUP_TABLE), node);
    lookup += LOOKUP_BYTES;
  } while (lookup < own + 8 * end);
}

export function probeSlides(own: u32, view: u32, end: u32, axes: u32): void {
  const table = DESCRIPTORS + (view * 32 + axes) * DESCRIPTOR_BYTES;
  const probes = own + OWN_PROBES + view * PROBES_BYTES;
  const group = load<u32>(table, TABLE_GROUP);
  let live: u32 = 0;
  do {
    const index = load<u32>(own + live, OWN_LIVE);
    const candidate = load<u32>(own + index, OWN_CANDIDATES);
    const parent = candidate & ~31;
    const probe = probes + 4 * index;
    const place =
      word(parent + group) * load<u32>(table, TABLE_HEIGHT) + load<u32>(table + 4 * (candidate & 31), TABLE_CELLS);
    const edge = word(load<u32>(table, TABLE_INDEX) + 4 * place);
    const order = load<u32>(parent + group, PROBE_ORDER);
    store<u32>(probe, edge >> SHUFFLE_BITS);
    store<u32>(probe, order, PROBE_ORDER);
    store<u32>(probe, group, PROBE_GROUP);
    store<u32>(probe, load<u8>(parent + view, NODE_SLACKS), PROBE_SLACK);
    store<u32>(own + 8 * live, edge >> SHUFFLE_BITS, OWN_LOOKUPS);
    store<u16>(own + 8 * live, shuffled(table, edge & ((1 << SHUFFLE_BITS) - 1), u16(order)), LOOKUP_ORDER);
    live += 4;
  } while (live < end);
  let lookup = own;
  do {
    fetch(lookup, table, load<u32>(lookup, OWN_LOOKUPS));
    lookup += LOOKUP_BYTES;
  } while (lookup < own + 8 * end);
}

function fetch(lookup: u32, table: u32, node: u32): void {
  const row = load<u32>(table, TABLE_BITS) + node * load<u32>(table, TABLE_ROW_BYTES);
  store<u32>(lookup, word(row + ((u32(load<u16>(lookup, LOOKUP_ORDER)) >> 5) << 2)), LOOKUP_WORD);
}

/** Drops from the live list the candidates that the view leaves without slack, and returns its new end. */
export function cut(own: u32, view: u32, end: u32): u32 {
  const probes = own + OWN_PROBES + view * PROBES_BYTES;
  let kept = own;
  let live: u32 = 0;
  do {
    const index = load<u32>(own + live, OWN_LIVE);
    const probe = probes + 4 * index;
    const order: u32 = load<u16>(own + 8 * live, LOOKUP_ORDER);
    const distance: u32 = load<u16>(probe, PROBE_DISTANCE);
    const further = isFurther(load<u32>(own + 8 * live, LOOKUP_WORD) >> order, distance);
    const slack = load<u32>(probe, PROBE_SLACK) - further;
    store<u16>(probe, order, PROBE_ORDER);
    store<u16>(probe, distance + 2 * further - 1, PROBE_DISTANCE);
    store<u32>(probe, slack, PROBE_SLACK);
    store<u32>(kept, index, OWN_LIVE);
    kept += (~slack >> 31) << 2;
    live += 4;
  } while (live < end);
  return kept - own;
}

function shuffled(table: u32, shuffle: u32, order: u32): u32 {
  return load<u16>(load<u32>(table, TABLE_SHUFFLES) + shuffle * load<u32>(table, TABLE_SHUFFLE_BYTES) + 2 * order);
}

/** A label that is in no table is bounded by how many of its tiles must cross each border. */
function addsCrossing(homes: u32, set: u32, from: u32, to: u32): u32 {
  const before = load<u32>(8 * min(from, to) + 4 * u32(max(from, to) - min(from, to) === 1), BORDERS);
  const surplus = i32(popcnt(set & before)) - i32(popcnt(homes & before));
  return u32(surplus * i32(to - from) <= 0);
}
