// Chooses a layer's survivors. A histogram finds the cut-off, so no scores are sorted.

import {
  BUCKETS,
  CHUNK_BYTES,
  CHUNKS,
  HISTOGRAM,
  LEADER,
  SURVIVOR_COUNT,
  SURVIVORS,
  VISITED,
  VISITED_SHIFT,
} from "../../src/kernel/layout";
import {
  CHILD_BYTES,
  CHILD_HASH,
  CHILD_LINK,
  CHILD_SCORE,
  CHUNK_BEST,
  CHUNK_END,
  CHUNK_GOAL,
  CHUNK_HEADER,
} from "../../src/kernel/records";
import { register } from "../geometry";
import { PADDED_BITS, PADDED_COUNT } from "../grid";

const BUCKET_BITS = 7;

export function cellOfChild(child: i32): i32 {
  return load<i32>(child, CHILD_LINK) & ((1 << PADDED_BITS) - 1);
}

function bucketOf(child: i32, best: i32): i32 {
  return min((load<i32>(child, CHILD_SCORE) - best) >>> BUCKET_BITS, BUCKETS - 1);
}

function fillHistogram(chunksEnd: i32, best: i32): void {
  const chunkBytes = register(CHUNK_BYTES);
  memory.fill(HISTOGRAM, 0, 4 * BUCKETS);
  for (let chunk = register(CHUNKS); chunk < chunksEnd; chunk += chunkBytes) {
    const end = load<i32>(chunk, CHUNK_END);
    for (let child = chunk + CHUNK_HEADER; child < end; child += CHILD_BYTES) {
      const offset = inline.always(bucketOf(child, best)) << 2;
      store<i32>(offset, load<i32>(offset, HISTOGRAM) + 1, HISTOGRAM);
    }
  }
}

/** Copies the children of the buckets from `low` up to `high`. No branch depends on a score: it would be a coin toss. */
function gather(chunksEnd: i32, best: i32, low: i32, high: i32, first: i32, limit: i32): i32 {
  const chunkBytes = register(CHUNK_BYTES);
  let next = first;
  for (let chunk = register(CHUNKS); chunk < chunksEnd; chunk += chunkBytes) {
    const end = load<i32>(chunk, CHUNK_END);
    for (let child = chunk + CHUNK_HEADER; child < end && next < limit; child += CHILD_BYTES) {
      v128.store(next, v128.load(child));
      next += i32(u32(inline.always(bucketOf(child, best)) - low) < u32(high - low)) * CHILD_BYTES;
    }
  }
  return next;
}

/** Drops the children seen before. Branch-free too, so that the cache misses overlap. */
function dropRepeats(first: i32, end: i32): i32 {
  const visited = register(VISITED);
  const shift = register(VISITED_SHIFT);
  let next = first;
  for (let child = first; child < end; child += CHILD_BYTES) {
    const hash = load<i32>(child, CHILD_HASH);
    const slot = visited + ((hash >>> shift) << 2);
    // The slot implies the hash's top bits, so the blank's cell takes their place and makes a false match rarer.
    const mark = (hash << PADDED_BITS) | inline.always(cellOfChild(child));
    v128.store(next, v128.load(child));
    next += i32(load<i32>(slot) !== mark) * CHILD_BYTES;
    store<i32>(slot, mark);
  }
  return next;
}

/**
 * Sorts the survivors by the cell clicked, keeping their order otherwise. Layer upon layer, that brings together nodes
 * whose last moves were the same, and those read the same entries and take the same branches.
 */
function groupByCell(survivors: i32, bytes: i32): void {
  // The children have served, and take more room than the survivors.
  const copy = register(CHUNKS);
  memory.copy(copy, survivors, bytes);
  memory.fill(HISTOGRAM, 0, 4 * PADDED_COUNT);
  for (let child = copy; child < copy + bytes; child += CHILD_BYTES) {
    const group = inline.always(cellOfChild(child)) << 2;
    store<i32>(group, load<i32>(group, HISTOGRAM) + CHILD_BYTES, HISTOGRAM);
  }
  for (let group = 0, next = survivors; group < 4 * PADDED_COUNT; group += 4) {
    const size = load<i32>(group, HISTOGRAM);
    store<i32>(group, next, HISTOGRAM);
    next += size;
  }
  for (let child = copy; child < copy + bytes; child += CHILD_BYTES) {
    const group = inline.always(cellOfChild(child)) << 2;
    const to = load<i32>(group, HISTOGRAM);
    v128.store(to, v128.load(child));
    store<i32>(group, to + CHILD_BYTES, HISTOGRAM);
  }
}

/** Keeps up to 9/8 of `width` children and writes their links from `links` on. Returns the goal's link, or 0. */
export function selectSurvivors(chunkCount: i32, width: i32, links: i32): i32 {
  const chunksEnd = register(CHUNKS) + chunkCount * register(CHUNK_BYTES);
  let best = i32.MAX_VALUE;
  for (let chunk = register(CHUNKS); chunk < chunksEnd; chunk += register(CHUNK_BYTES)) {
    if (load<i32>(chunk, CHUNK_GOAL)) return load<i32>(chunk, CHUNK_GOAL);
    best = min(best, load<i32>(chunk, CHUNK_BEST));
  }
  fillHistogram(chunksEnd, best);

  const survivors = register(SURVIVORS);
  const limit = survivors + (width + (width >> 3)) * CHILD_BYTES;
  let count = 0;
  for (let high = 0; high < BUCKETS && count * 4 < width * 3; ) {
    const low = high;
    for (let room = width - count; room > 0 && high < BUCKETS; high++) room -= load<i32>(high << 2, HISTOGRAM);
    const first = survivors + count * CHILD_BYTES;
    count = (dropRepeats(first, gather(chunksEnd, best, low, high, first, limit)) - survivors) / CHILD_BYTES;
  }

  groupByCell(survivors, count * CHILD_BYTES);
  let leaderScore = i32.MAX_VALUE;
  for (let index = 0; index < count; index++) {
    const child = survivors + index * CHILD_BYTES;
    store<i32>(links + 4 * index, load<i32>(child, CHILD_LINK));
    if (load<i32>(child, CHILD_SCORE) >= leaderScore) continue;
    leaderScore = load<i32>(child, CHILD_SCORE);
    store<i32>(LEADER, index);
  }
  store<i32>(SURVIVOR_COUNT, count);
  return 0;
}
