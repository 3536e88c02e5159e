// What a thread learns during a phase. The nodes of nearby layers are much alike, so the tiles round a blank come up
// again and again. For each such scene a thread notes its outlook, which is what the terms round the blank came to, and
// a lesson: how far the best child then missed what the score had promised. A child's score has lessons of its own, so
// they look several moves ahead.
import { STRIDE } from "../../src/kernel/grid";
import {
  DRIFT,
  HOPELESS_CHILD,
  LESSONS_END,
  NO_LIMIT,
  RING_BITS,
  RINGS,
  SCENE_BITS,
  SCENES,
  USUAL_OUTLOOK,
} from "../../src/kernel/layout";
import { LESSON_SHIFT } from "../../src/kernel/records";
import { clamp, register } from "../geometry";
import { SINGLE_TILES } from "../model.generated";
import { fourTilesFrom, tileOn } from "../workbench";

// A scene is the four tiles that matter most. Its entry is a byte of its key, its lesson, and its outlook.
const TAG = SCENES;
const LESSON = SCENES + 1;
const OUTLOOK = SCENES + 2;
/** An outlook does without this many of a score's lowest bits. */
const OUTLOOK_SHIFT = 6;

// In sixteenths: the share of a miss that comes again, and how much of an error an old and a new lesson take up.
const TRUST = 12;
const RATE = 3;
const FIRST_RATE = 7;
/** Beyond this, a miss tells little more. */
const WORST_MISS = 80;

function across(bench: i32, blank: i32): i32 {
  return inline.always(fourTilesFrom(bench, blank, -1)) & 0xff00ff;
}

/** In slides, the two nearest tiles each way that the next move can push. In tiles, the blank's neighbours. */
function tilesInScene(bench: i32, blank: i32, heading: i32): i32 {
  if (!SINGLE_TILES && !heading)
    return (fourTilesFrom(bench, blank, -2) & 0xffff) | (fourTilesFrom(bench, blank, 1) << 16);
  const upAndDown = (tileOn(bench, blank, -STRIDE) << 8) | (tileOn(bench, blank, STRIDE) << 24);
  if (SINGLE_TILES) return upAndDown | inline.always(across(bench, blank));
  return upAndDown | tileOn(bench, blank, -2 * STRIDE) | (tileOn(bench, blank, 2 * STRIDE) << 16);
}

export function keyOf(bench: i32, blank: i32, heading: i32): i32 {
  return (inline.always(tilesInScene(bench, blank, heading)) ^ (heading << 7)) * 0x2c1b3c6d;
}

/** Each cell has its own entries, and survivors are grouped by cell, so few are in use at a time. */
export function sceneOf(bench: i32, blank: i32, key: i32): i32 {
  return bench + (blank << (SCENE_BITS + 2)) + ((key >>> (32 - SCENE_BITS)) << 2);
}

/** A second lesson goes by the eight tiles round the blank. It has no tag. */
export function ringOf(bench: i32, blank: i32, heading: i32): i32 {
  const key = inline.always(
    (fourTilesFrom(bench, blank, -STRIDE - 1) << 8) * 0x3779b97f +
      (across(bench, blank) + (heading << 8)) * 0x2c1b3c6d +
      (fourTilesFrom(bench, blank, STRIDE - 1) << 8) * 0x297a2d39,
  );
  return bench + (blank << RING_BITS) + (key >>> (32 - RING_BITS));
}

function tagOf(key: i32): i32 {
  return (key >>> (24 - SCENE_BITS)) & 255;
}

function isKnown(scene: i32, key: i32): bool {
  return load<u8>(scene, TAG) === tagOf(key);
}

/** What a score is likely to add to the cost. */
export function guessOf(scene: i32, key: i32): i32 {
  const known = (i32(load<i16>(scene, OUTLOOK)) << OUTLOOK_SHIFT) + (i32(load<i8>(scene, LESSON)) << LESSON_SHIFT);
  return select(known, register(USUAL_OUTLOOK), inline.always(isKnown(scene, key)));
}

/** Notes a child's outlook, and returns its score. */
export function scoreWithLessons(scene: i32, key: i32, ring: i32, cost: i32, outlook: i32): i32 {
  const isOld = inline.always(isKnown(scene, key));
  const seen = outlook >> OUTLOOK_SHIFT;
  const lesson = select(i32(load<i8>(scene, LESSON)), 0, isOld);
  store<i16>(scene, select((seen + load<i16>(scene, OUTLOOK)) >> 1, seen, isOld), OUTLOOK);
  store<i8>(scene, lesson, LESSON);
  store<u8>(scene, tagOf(key), TAG);
  const lessons = lesson + load<i8>(ring, RINGS);
  return ((((cost + outlook) >> LESSON_SHIFT) + lessons) << LESSON_SHIFT) | (lessons & ((1 << LESSON_SHIFT) - 1));
}

function mended(lesson: i32, error: i32): i32 {
  return inline.always(clamp(lesson + ((error * select(RATE, FIRST_RATE, lesson) + 128) >> 8), 127));
}

/** For a node with this `score` that has just been expanded. Without a cut-off the layer's drift is unknown. */
export function learn(scene: i32, key: i32, ring: i32, score: i32, bestChild: i32): void {
  if (register(HOPELESS_CHILD) === NO_LIMIT || !inline.always(isKnown(scene, key))) return;
  const lessonsInScore = (score << (32 - LESSON_SHIFT)) >> (32 - LESSON_SHIFT);
  const miss = min(WORST_MISS, ((bestChild - score - register(DRIFT)) >> LESSON_SHIFT) + lessonsInScore);
  const first: i32 = load<i8>(scene, LESSON);
  const second: i32 = load<i8>(ring, RINGS);
  const error = TRUST * miss - 16 * (first + second);
  store<i8>(scene, inline.always(mended(first, error)), LESSON);
  store<i8>(ring, inline.always(mended(second, error)), RINGS);
}

export function forgetLessons(bench: i32): void {
  memory.fill(bench + SCENES, 0, LESSONS_END - SCENES);
}
