// What a thread learns during a phase. The nodes of nearby layers are much alike, so the tiles round a blank come up
// again and again. For each such local key a thread notes its local score, which is what the terms round the blank came to, and
// a correction: how far the best child then missed what the score had promised. A child's score has corrections of its own, so
// they look several moves ahead.

import {
  CORRECTIONS_END,
  DRIFT,
  HOPELESS_CHILD,
  LOCAL_BITS,
  LOCAL_ENTRIES,
  NO_LIMIT,
  RING_BITS,
  RINGS,
  USUAL_LOCAL_SCORE,
} from "../../src/kernel/layout";
import { CORRECTION_SHIFT } from "../../src/kernel/records";
import { clamp, register } from "../geometry";
import { STRIDE, WIDE } from "../grid";
import { SINGLE_TILES } from "../model.generated";
import { fourTilesFrom, tileOn } from "../scratch";

// A local key is the four tiles that matter most. Its entry is a byte of its key, its correction, and its local score.
const TAG = LOCAL_ENTRIES;
const CORRECTION = LOCAL_ENTRIES + 1;
const LOCAL_SCORE = LOCAL_ENTRIES + 2;
/** A local score does without this many of a score's lowest bits. */
const LOCAL_SCORE_SHIFT = 6;

// In sixteenths: the share of a miss that comes again, and how much of an error an old and a new correction take up.
const TRUST = 12;
const RATE = 3;
const FIRST_RATE = 7;
/** Beyond this, a miss tells little more. */
const WORST_MISS = 80;

/** Which of the BANKS a cell uses. On a large board, cells 16 lines apart share one. */
function bankOf(blank: i32): i32 {
  return WIDE ? (blank & 15) | (((u32(blank) / STRIDE) & 15) << 4) : blank;
}

function across(scratch: i32, blank: i32): i32 {
  return inline.always(fourTilesFrom(scratch, blank, -1)) & 0xff00ff;
}

/** In slides, the two nearest tiles each way that the next move can push. In tiles, the blank's neighbours. */
function localTiles(scratch: i32, blank: i32, heading: i32): i32 {
  if (!SINGLE_TILES && !heading)
    return (fourTilesFrom(scratch, blank, -2) & 0xffff) | (fourTilesFrom(scratch, blank, 1) << 16);
  const upAndDown = (tileOn(scratch, blank, -STRIDE) << 8) | (tileOn(scratch, blank, STRIDE) << 24);
  if (SINGLE_TILES) return upAndDown | inline.always(across(scratch, blank));
  return upAndDown | tileOn(scratch, blank, -2 * STRIDE) | (tileOn(scratch, blank, 2 * STRIDE) << 16);
}

export function keyOf(scratch: i32, blank: i32, heading: i32): i32 {
  return (inline.always(localTiles(scratch, blank, heading)) ^ (heading << 7)) * 0x2c1b3c6d;
}

/** Each cell has its own entries, and survivors are grouped by cell, so few are in use at a time. */
export function localEntryOf(scratch: i32, blank: i32, key: i32): i32 {
  return scratch + (inline.always(bankOf(blank)) << (LOCAL_BITS + 2)) + ((key >>> (32 - LOCAL_BITS)) << 2);
}

/** A second correction goes by the eight tiles round the blank. It has no tag. */
export function ringOf(scratch: i32, blank: i32, heading: i32): i32 {
  const key = inline.always(
    (fourTilesFrom(scratch, blank, -STRIDE - 1) << 8) * 0x3779b97f +
      (across(scratch, blank) + (heading << 8)) * 0x2c1b3c6d +
      (fourTilesFrom(scratch, blank, STRIDE - 1) << 8) * 0x297a2d39,
  );
  return scratch + (inline.always(bankOf(blank)) << RING_BITS) + (key >>> (32 - RING_BITS));
}

function tagOf(key: i32): i32 {
  return (key >>> (24 - LOCAL_BITS)) & 255;
}

function isKnown(entry: i32, key: i32): bool {
  return load<u8>(entry, TAG) === tagOf(key);
}

/** What a score is likely to add to the cost. */
export function guessOf(entry: i32, key: i32): i32 {
  const known =
    (i32(load<i16>(entry, LOCAL_SCORE)) << LOCAL_SCORE_SHIFT) + (i32(load<i8>(entry, CORRECTION)) << CORRECTION_SHIFT);
  return select(known, register(USUAL_LOCAL_SCORE), inline.always(isKnown(entry, key)));
}

/** Notes a child's local score, and returns its score. */
export function scoreWithCorrections(entry: i32, key: i32, ring: i32, cost: i32, localScore: i32): i32 {
  const isOld = inline.always(isKnown(entry, key));
  const seen = localScore >> LOCAL_SCORE_SHIFT;
  const correction = select(i32(load<i8>(entry, CORRECTION)), 0, isOld);
  store<i16>(entry, select((seen + load<i16>(entry, LOCAL_SCORE)) >> 1, seen, isOld), LOCAL_SCORE);
  store<i8>(entry, correction, CORRECTION);
  store<u8>(entry, tagOf(key), TAG);
  const corrections = correction + load<i8>(ring, RINGS);
  return (
    ((((cost + localScore) >> CORRECTION_SHIFT) + corrections) << CORRECTION_SHIFT) |
    (corrections & ((1 << CORRECTION_SHIFT) - 1))
  );
}

function mended(correction: i32, error: i32): i32 {
  return inline.always(clamp(correction + ((error * select(RATE, FIRST_RATE, correction) + 128) >> 8), 127));
}

/** For a node with this `score` that has just been expanded. Without a cut-off the layer's drift is unknown. */
export function learn(entry: i32, key: i32, ring: i32, score: i32, bestChild: i32): void {
  if (register(HOPELESS_CHILD) === NO_LIMIT || !inline.always(isKnown(entry, key))) return;
  const correctionsInScore = (score << (32 - CORRECTION_SHIFT)) >> (32 - CORRECTION_SHIFT);
  const miss = min(WORST_MISS, ((bestChild - score - register(DRIFT)) >> CORRECTION_SHIFT) + correctionsInScore);
  const first: i32 = load<i8>(entry, CORRECTION);
  const second: i32 = load<i8>(ring, RINGS);
  const error = TRUST * miss - 16 * (first + second);
  store<i8>(entry, inline.always(mended(first, error)), CORRECTION);
  store<i8>(ring, inline.always(mended(second, error)), RINGS);
}

export function forgetCorrections(scratch: i32): void {
  memory.fill(scratch + LOCAL_ENTRIES, 0, CORRECTIONS_END - LOCAL_ENTRIES);
}
