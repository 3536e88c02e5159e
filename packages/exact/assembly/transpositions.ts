// Stops nodes that need no search here: those of another task, and those that this thread has already met with as many
// moves left. A node is stopped by giving it no moves.
import {
  BUCKET_BITS,
  BUCKET_BYTES,
  LEAST_SLACK,
  NODE_BYTES,
  NODE_MOVES,
  NODE_SLACKS,
  OWN_BUCKETS,
  OWN_CANDIDATES,
  OWN_LIVE,
  ZEROS,
} from "../src/kernel/layout";
import { mix, word } from "./memory";

const NO_MOVES = ZEROS;

/** It depends on the position alone, so that every machine splits a round in the same way, whatever its tables. */
function hashOf(node: u32): u64 {
  return mix(mix(mix(mix(load<u64>(node)) ^ load<u64>(node, 8)) ^ load<u64>(node, 16)) ^ load<u64>(node, 24));
}

/** Keeps the nodes of one class out of `count`. */
export function keepClass(first: u32, end: u32, index: u32, count: u32): void {
  for (let node = first; node < end; node += word(NODE_BYTES)) {
    if (u32(mix(hashOf(node)) >> 32) % count !== index) store<u32>(node, NO_MOVES, NODE_MOVES);
  }
}

/** A label takes five bits of its byte, which leaves three of each for a tag. */
export function tagOf(number: u32): u64 {
  let tag: u64 = 0;
  for (let byte: u32 = 0; byte < 8; byte++) tag |= u64((number >> (3 * byte)) & 7) << (8 * byte + 5);
  return tag;
}

export function clearTranspositions(own: u32): void {
  memory.fill(own + OWN_BUCKETS, 0, BUCKET_BYTES << word(BUCKET_BITS));
}

/**
 * A bucket has two slots, each a whole position and its moves left, so a collision costs time, never truth. The first
 * keeps the larger subtree, if `isLasting`, and the second the latest. Only nodes with the same tag match.
 */
export function stopRepeats(own: u32, first: u32, end: u32, movesLeft: u32, tag: u64, isLasting: bool): void {
  // A node with little slack has too small a subtree to be worth a cache miss.
  const leastSlack = i8x16.splat(i8(word(LEAST_SLACK)));
  const nodeBytes = word(NODE_BYTES);
  let listEnd = own;
  for (let node = first; node < end; node += nodeBytes) {
    store<u32>(listEnd, node, OWN_CANDIDATES);
    const hasSlack = u32(i8x16.all_true(i8x16.ge_u(v128.load(node, NODE_SLACKS), leastSlack)));
    listEnd += (hasSlack & u32(load<u32>(node, NODE_MOVES) !== NO_MOVES)) << 2;
  }

  // Touching the buckets in a loop of their own lets the misses overlap. The result is stored so that the loop stays.
  const shift = u64(64 - word(BUCKET_BITS));
  let touched: u32 = 0;
  for (let item = own; item < listEnd; item += 4) {
    const bucket = own + OWN_BUCKETS + u32(hashOf(load<u32>(item, OWN_CANDIDATES)) >> shift) * BUCKET_BYTES;
    store<u32>(item, bucket, OWN_LIVE);
    touched |= word(bucket);
  }
  store<u32>(listEnd, touched, OWN_LIVE);

  for (let item = own; item < listEnd; item += 4) {
    const node = load<u32>(item, OWN_CANDIDATES);
    const bucket = load<u32>(item, OWN_LIVE);
    const low = v128.xor(v128.load(node), i64x2.replace_lane(i64x2.splat(0), 0, tag));
    const high = v128.load(node, 16);
    if (holds(bucket, low, high, movesLeft) | holds(bucket + 32, low, high, movesLeft)) {
      store<u32>(node, NO_MOVES, NODE_MOVES);
      continue;
    }
    const slot = bucket + 32 - ((u32(isLasting) & u32(movesLeft >= load<u16>(bucket, 30))) << 5);
    v128.store(slot, low);
    v128.store(slot, i16x8.replace_lane(high, 7, i16(movesLeft)), 16);
  }
}

function holds(slot: u32, low: v128, high: v128, movesLeft: u32): u32 {
  const other = i16x8.replace_lane(v128.load(slot, 16), 7, 0);
  const differs = v128.any_true(v128.or(v128.xor(v128.load(slot), low), v128.xor(other, high)));
  return u32(!differs) & u32(load<u16>(slot, 30) >= movesLeft);
}
