// What the networks over 2x2 squares share. A square's four codes are the bytes of one number. The positions of a layer
// are much alike, so nearly nine in ten of their squares have been scored already. Each thread remembers its own, since
// a shared memo would bounce between the cores' caches.
import { HOLE } from "../../src/kernel/codes";
import { DETECTORS, SIGHT_SIDE, UNITS } from "../../src/model/sizes";
import { SINGLE_TILES } from "../model.generated";
import { toWeight } from "./linear";
import { PLANE_BYTES, planeOutput, SLOT_BYTES, total } from "./network";

export const DETECTOR_WEIGHT_BYTES = 4 * DETECTORS;
export const OUTPUT_BYTES = 2 * DETECTORS;
/** In tiles a square is also read transposed, and the two readings are averaged. That cancels much of their error. */
export const READINGS = SINGLE_TILES ? 2 : 1;

function bakeReading(outputs: i32, phaseWeights: i32, rowWeights: i32, columnWeights: i32): void {
  for (let phaseWeight = 0; phaseWeight < DETECTOR_WEIGHT_BYTES; phaseWeight += 4) {
    const edges = f64(load<f32>(rowWeights + phaseWeight)) + load<f32>(columnWeights + phaseWeight);
    store<i16>(outputs + (phaseWeight >> 1), toWeight(edges + load<f32>(phaseWeights + phaseWeight)));
  }
}

/** A square's outputs are its network's, adjusted for its row and column. The columns' phase weights lie `side` bytes on. */
export function bakeOutputs(outputs: i32, phaseWeights: i32, rowWeights: i32, columnWeights: i32, side: i32): void {
  bakeReading(outputs, phaseWeights, rowWeights, columnWeights);
  if (READINGS > 1) bakeReading(outputs + OUTPUT_BYTES, phaseWeights, columnWeights - side, rowWeights + side);
}

/** The codes of a square whose rows and columns have changed places. */
export function transposed(codes: i32): i32 {
  const lanes = i16x8.extend_low_i8x16_u(i32x4.splat(codes));
  const ways = i16x8.sub(lanes, i16x8.splat(i16(HOLE + 1)));
  const rows = i16x8.shr_u(i16x8.mul(ways, i16x8.splat(i16(2048 / SIGHT_SIDE + 1))), 11);
  const columns = i16x8.sub(ways, i16x8.mul(rows, i16x8.splat(i16(SIGHT_SIDE))));
  const change = i16x8.mul(i16x8.sub(columns, rows), i16x8.splat(i16(SIGHT_SIDE - 1)));
  const turned = i16x8.add(lanes, v128.andnot(change, i16x8.shr_s(ways, 15)));
  return i32x4.extract_lane(i8x16.shuffle(turned, turned, 0, 4, 2, 6, 0, 4, 2, 6, 0, 4, 2, 6, 0, 4, 2, 6), 0);
}

/** The bytes of the square whose top left is at an address. */
export function squareAt(address: i32, offset: i32, stride: i32): i32 {
  return i32(load<u16>(address + offset)) | (i32(load<u16>(address + (offset + stride))) << 16);
}

/** Where among a network's rows the one for a slot's code is. */
export function rowIn(codes: i32, slot: i32): i32 {
  return ((codes >>> (8 * slot)) & 255) * UNITS;
}

function slotUnits(rows: i32, codes: i32, slot: i32, unit: i32): v128 {
  return v128.load(inline.always(rowIn(codes, slot)) + (rows + slot * SLOT_BYTES + unit));
}

/** Sixteen units from `unit` on. */
export function unitsOf(rows: i32, biases: i32, codes: i32, unit: i32): v128 {
  const upper = inline.always(i8x16.add_sat_s(slotUnits(rows, codes, 0, unit), slotUnits(rows, codes, 1, unit)));
  const lower = inline.always(i8x16.add_sat_s(slotUnits(rows, codes, 2, unit), slotUnits(rows, codes, 3, unit)));
  return i8x16.add_sat_s(i8x16.add_sat_s(upper, lower), v128.load(biases + (unit / PLANE_BYTES) * 16));
}

function readingOf(rows: i32, biases: i32, outputs: i32, codes: i32): v128 {
  const first = inline.always(
    planeOutput(unitsOf(rows, biases, codes, 0), unitsOf(rows, biases, codes, 16), v128.load(outputs)),
  );
  const second = inline.always(
    planeOutput(unitsOf(rows, biases, codes, 32), unitsOf(rows, biases, codes, 48), v128.load(outputs, 16)),
  );
  return i32x4.add(first, second);
}

export function squareCost(rows: i32, biases: i32, outputs: i32, codes: i32): i32 {
  const plain = inline.always(readingOf(rows, biases, outputs, codes));
  if (READINGS === 1) return inline.always(total(plain));
  return (
    inline.always(total(i32x4.add(plain, readingOf(rows, biases, outputs + OUTPUT_BYTES, transposed(codes))))) >> 1
  );
}

/** An index below `entries`, from which and the key the square's place follows. */
export function indexOf(key: i32, place: i32, entries: i32): i32 {
  return ((key * 0x2c1b3c6d) >>> (1 + clz(entries))) ^ place;
}
