// One task of a round of IDA*: a depth-first search for a solution of exactly `LENGTH` moves, on batches of nodes. Each
// depth's nodes lie on a stack after their parents, so the search can pause after any batch.
import {
  BATCH,
  BOARD_WIDTH,
  BRANCHING,
  GOAL,
  IS_SLIDES,
  LENGTH,
  MAX_NODE_BYTES,
  MOVES,
  NODE_BLANK,
  NODE_BYTES,
  NODE_MOVES,
  NODE_PARENT,
  NODE_SLACKS,
  OWN_BUCKETS,
  OWN_CANDIDATES,
  OWN_LEVELS,
  OWN_LIVE,
  OWN_PATH,
  OWN_PROBES,
  OWN_STACK,
  PART_COUNT,
  PART_DEPTH,
  PROBES_BYTES,
  ROOTS,
  ROUND_NUMBER,
  SHARD_COUNT,
  SHARD_DEPTH,
  SHARD_INDEX,
  VIEW_COUNT,
} from "../src/kernel/layout";
import { ownMemoryOf, word } from "./memory";
import { cut, PROBE_GROUP, PROBE_SLACK, probeSlides, probeTiles } from "./probe";
import { clearTranspositions, keepClass, stopRepeats, tagOf } from "./transpositions";

// Each thread has its own instance, and so its own copy of these.
let own: u32 = 0;
let round: u32 = 0;
let firstAxis: u32 = 0;
let part: u32 = 0;
let taskTag: u64 = 0;
/** -1 once the task has no solution, and `LENGTH` once it has found one. */
let depth: i32 = -1;

export function currentDepth(): i32 {
  return depth;
}

/** In slides, each part is two tasks: one for each first axis. */
export function startTask(thread: u32, task: u32): void {
  own = ownMemoryOf(thread);
  if (round !== word(ROUND_NUMBER)) clearTranspositions(own);
  round = word(ROUND_NUMBER);
  firstAxis = task & word(IS_SLIDES);
  part = task >> word(IS_SLIDES);
  taskTag = tagOf(task + 2);
  const root = ROOTS + firstAxis * MAX_NODE_BYTES;
  // A root whose bound is already too high has no list of moves.
  depth = load<u32>(root, NODE_MOVES) === 0 ? -1 : 0;
  memory.copy(own + OWN_STACK, root, word(NODE_BYTES));
  store<u32>(own, own + OWN_STACK, OWN_LEVELS);
  store<u32>(own, own + OWN_STACK + word(NODE_BYTES), OWN_LEVELS + 4);
}

/** Searches on for about `nodes` children, and returns how many it looked up. */
export function search(nodes: u32): u32 {
  const length: i32 = word(LENGTH);
  const nodeBytes = word(NODE_BYTES);
  const familyBytes = word(BRANCHING) * nodeBytes;
  const mostParents: u32 = BATCH / word(BRANCHING);
  let searched: u32 = 0;
  while (searched < nodes && depth >= 0 && depth < length) {
    const level = own + OWN_LEVELS + 8 * depth;
    const first = word(level);
    const end = word(level + 4);
    if (first === end) {
      depth--;
      continue;
    }
    // Two even batches overlap more misses than a full one and a scrap. The stack keeps room for a family at each depth.
    let parents = (end - first) / nodeBytes;
    if (parents > mostParents) parents = min(mostParents, parents >> 1);
    parents = min(parents, (own + OWN_BUCKETS - end) / familyBytes - (length - depth - 1));
    store<u32>(level, first + parents * nodeBytes);

    let live = listCandidates(first, first + parents * nodeBytes);
    searched += live >> 2;
    // The last move needs no bound.
    const views: u32 = depth + 1 === length ? 0 : word(VIEW_COUNT);
    for (let view: u32 = 0; view < views && live > 0; view++) {
      if (word(IS_SLIDES)) probeSlides(own, view, live, 2 * firstAxis + ((firstAxis + depth) & 1));
      else probeTiles(own, view, live);
      live = cut(own, view, live);
    }
    const childrenEnd = makeChildren(live, views, end);
    if (depth + 1 === length) findGoal(end, childrenEnd);
    else if (live > 0) descend(end, childrenEnd);
  }
  return searched;
}

/** Returns the end of the live list, which has them all. */
function listCandidates(first: u32, end: u32): u32 {
  const memory = own;
  const nodeBytes = word(NODE_BYTES);
  let bytes: u32 = 0;
  for (let parent = first; parent < end; parent += nodeBytes) {
    const moves = load<u32>(parent, NODE_MOVES);
    const count: u32 = load<u8>(moves, 15);
    let done: u32 = 0;
    do {
      const cells = i32x4.extend_low_i16x8_u(v128.load8x8_u(moves + done));
      v128.store(memory + bytes + 4 * done, v128.or(cells, i32x4.splat(parent)), OWN_CANDIDATES);
      done += 4;
    } while (done < count);
    bytes += 4 * count;
  }
  for (let at: u32 = 0; at < bytes; at += 16) {
    v128.store(memory + at, i32x4.add(i32x4.splat(at), i32x4(0, 4, 8, 12)), OWN_LIVE);
  }
  return bytes;
}

/** Writes the live candidates as nodes from `first` on, and returns their end. */
function makeChildren(liveEnd: u32, views: u32, first: u32): u32 {
  const memory = own;
  const nodeBytes = word(NODE_BYTES);
  const isSlides = word(IS_SLIDES);
  let child = first;
  for (let live = memory; live < memory + liveEnd; live += 4, child += nodeBytes) {
    const index = load<u32>(live, OWN_LIVE);
    const candidate = load<u32>(memory + index, OWN_CANDIDATES);
    const parent = candidate & ~31;
    const cell = candidate & 31;
    const blank = load<u32>(parent, NODE_BLANK);
    for (let at: u32 = 0; at < nodeBytes; at += 64) {
      const from = parent + at;
      const to = child + at;
      v128.store(to, v128.load(from));
      v128.store(to, v128.load(from, 16), 16);
      v128.store(to, v128.load(from, 32), 32);
      v128.store(to, v128.load(from, 48), 48);
    }
    if (isSlides) slide(parent, child, blank, cell);
    else store<u8>(child + blank, load<u8>(candidate));
    store<u8>(child + cell, 0);
    store<u32>(child, parent, NODE_PARENT);
    store<u32>(child, cell, NODE_BLANK);
    store<u32>(child, MOVES + (((cell << 5) + blank) << 4), NODE_MOVES);
    let probe = memory + OWN_PROBES + (index << 2);
    for (let view: u32 = 0; view < views; view++, probe += PROBES_BYTES) {
      store<u64>(child + load<u32>(probe, PROBE_GROUP), load<u64>(probe));
      store<u8>(child + view, load<u32>(probe, PROBE_SLACK), NODE_SLACKS);
    }
  }
  return child;
}

function slide(parent: u32, child: u32, blank: u32, cell: u32): void {
  const stride: i32 = (firstAxis + depth) & 1 ? word(BOARD_WIDTH) : 1;
  const step = ((i32(cell - blank) >> 31) | 1) * stride;
  for (let at = blank; at !== cell; at += step) store<u8>(child + at, load<u8>(parent + at + step));
}

function descend(first: u32, end: u32): void {
  const childDepth: u32 = ++depth;
  store<u32>(own + 8 * childDepth, first, OWN_LEVELS);
  store<u32>(own + 8 * childDepth, end, OWN_LEVELS + 4);
  if (childDepth === word(SHARD_DEPTH)) keepClass(first, end, word(SHARD_INDEX), word(SHARD_COUNT));
  if (childDepth === word(PART_DEPTH)) keepClass(first, end, part, word(PART_COUNT));
  // Above the split a task searches only some of a node's subtree, so no other task may count on that.
  const isWhole = childDepth >= word(PART_DEPTH);
  stopRepeats(own, first, end, word(LENGTH) - childDepth, isWhole ? u64(firstAxis) << 5 : taskTag, isWhole);
}

function findGoal(first: u32, end: u32): void {
  for (let node = first; node < end; node += word(NODE_BYTES)) {
    const low = v128.xor(v128.load(node), v128.load(GOAL));
    if (v128.any_true(v128.or(low, v128.xor(v128.load(node, 16), v128.load(GOAL + 16))))) continue;
    for (let move = depth, at = node; move >= 0; move--, at = load<u32>(at, NODE_PARENT)) {
      store<u8>(own + move, load<u32>(at, NODE_BLANK), OWN_PATH);
    }
    depth++;
    return;
  }
}
