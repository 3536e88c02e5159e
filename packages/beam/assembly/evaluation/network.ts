// What the networks share. A row of units is two planes of eight detectors, each octet in four mirror images. A
// network that is read on both axes has its rows twice, so a slot has four or eight images.
import { CODES, SIGHT, WALL } from "../../src/kernel/codes";
import { UNIT_BITS } from "../../src/kernel/records";
import { DETECTORS, MIRRORS, SIGHT_SIDE, SLOT_TERMS, UNITS } from "../../src/model/sizes";
import { clamp, codeOf } from "../geometry";
import { toWeight } from "./linear";

export const SLOT_BYTES = CODES * UNITS;
export const PLANE_BYTES = UNITS / 2;
/** What a slot can see: each way home, and last the wall. */
export const SIGHTS = SIGHT_SIDE * SIGHT_SIDE + 1;

export function alongOf(slots: i32, slot: i32): i32 {
  return load<i8>(slots + 2 * slot);
}

export function acrossOf(slots: i32, slot: i32): i32 {
  return load<i8>(slots + 2 * slot, 1);
}

function flipAlong(value: i32, image: i32): i32 {
  return image & 1 ? -value : value;
}

function flipAcross(value: i32, image: i32): i32 {
  return image & 2 ? -value : value;
}

/** Where among a network's rows a slot's image has its first octet, for code 0. */
export function imageOf(slots: i32, slotCount: i32, slot: i32, image: i32): i32 {
  const along = flipAlong(alongOf(slots, slot), image);
  const across = flipAcross(acrossOf(slots, slot), image);
  let mirrored = 0;
  while (alongOf(slots, mirrored) !== along || acrossOf(slots, mirrored) !== across) mirrored++;
  return ((image / MIRRORS) * slotCount + mirrored) * SLOT_BYTES + 8 * (image % MIRRORS);
}

/** The code that shows a sight in an image. */
export function codeOfSight(sight: i32, image: i32): i32 {
  const forward = flipAlong(sight / SIGHT_SIDE - SIGHT, image);
  const sideways = flipAcross((sight % SIGHT_SIDE) - SIGHT, image);
  return sight === SIGHTS - 1 ? WALL : image < MIRRORS ? codeOf(sideways, forward) : codeOf(forward, sideways);
}

export function termCountOf(sight: i32): i32 {
  return sight === SIGHTS - 1 ? 1 : 3;
}

/** Where among a network's float embeddings one of the terms lies that a slot's sight is the sum of. */
export function termOf(slot: i32, sight: i32, which: i32): i32 {
  const forward = sight / SIGHT_SIDE;
  const sideways = sight % SIGHT_SIDE;
  const both = 2 * SIGHT_SIDE + (clamp(forward - SIGHT, 2) + 2) * 5 + clamp(sideways - SIGHT, 2) + 2;
  const term = sight === SIGHTS - 1 ? 0 : 1 + (which === 0 ? forward : which === 1 ? SIGHT_SIDE + sideways : both);
  return 4 * DETECTORS * (slot * SLOT_TERMS + term);
}

function toUnits(values: v128): v128 {
  const scaled = f32x4.floor(f32x4.add(f32x4.mul(values, f32x4.splat(f32(1 << UNIT_BITS))), f32x4.splat(0.5)));
  return i32x4.max_s(i32x4.trunc_sat_f32x4_s(scaled), i32x4.splat(-127));
}

function toOctet(low: v128, high: v128): i64 {
  const shorts = i16x8.narrow_i32x4_s(toUnits(low), toUnits(high));
  return i64x2.extract_lane(i8x16.narrow_i16x8_s(shorts, shorts), 0);
}

export function bakeRows(rows: i32, embeddings: i32, slots: i32, slotCount: i32, axes: i32): void {
  for (let slot = 0; slot < slotCount; slot++) {
    // The first image is summed, and the others are copies of it.
    const first = rows + slot * SLOT_BYTES;
    for (let sight = 0; sight < SIGHTS; sight++) {
      for (let plane = 0; plane < 2; plane++) {
        let low = f32x4.splat(0);
        let high = low;
        for (let which = 0; which < termCountOf(sight); which++) {
          const term = embeddings + termOf(slot, sight, which) + 32 * plane;
          low = f32x4.add(low, v128.load(term));
          high = f32x4.add(high, v128.load(term, 16));
        }
        store<i64>(first + codeOfSight(sight, 0) * UNITS + plane * PLANE_BYTES, toOctet(low, high));
      }
    }
    for (let image = 1; image < axes * MIRRORS; image++) {
      const copy = rows + imageOf(slots, slotCount, slot, image);
      for (let sight = 0; sight < SIGHTS; sight++) {
        const from = first + codeOfSight(sight, 0) * UNITS;
        const to = copy + codeOfSight(sight, image) * UNITS;
        store<i64>(to, load<i64>(from));
        store<i64>(to, load<i64>(from, PLANE_BYTES), PLANE_BYTES);
      }
    }
  }
}

/** Each plane gets a vector of its octet of biases twice over, and a vector of its outputs. */
export function bakeUnits(biases: i32, outputs: i32, biasWeights: i32, outputWeights: i32, axes: i32): void {
  for (let plane = 0; plane < 2 * axes; plane++) {
    const phaseWeights = biasWeights + 32 * plane;
    v128.store(biases + 16 * plane, i64x2.splat(toOctet(v128.load(phaseWeights), v128.load(phaseWeights, 16))));
  }
  for (let detector = 0; detector < axes * DETECTORS; detector++) {
    store<i16>(outputs + 2 * detector, toWeight(load<f32>(outputWeights + 4 * detector)));
  }
}

/** Rectifies a plane's units, sums each detector's images, and weighs those. It returns four partial sums. */
export function planeOutput(low: v128, high: v128, weights: v128): v128 {
  const zero = i8x16.splat(0);
  const pairs = i8x16.add(i8x16.max_s(low, zero), i8x16.max_s(high, zero));
  return i32x4.dot_i16x8_s(i16x8.add(i16x8.extend_low_i8x16_u(pairs), i16x8.extend_high_i8x16_u(pairs)), weights);
}

export function total(sums: v128): i32 {
  const halves = i32x4.add(sums, v128.shuffle<i32>(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}
