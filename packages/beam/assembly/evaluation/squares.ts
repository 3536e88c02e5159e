// What the networks over 2x2 squares share. A square's four codes are the bytes of one number. The positions of a layer
// are much alike, so nearly nine in ten of their squares have been scored already. Each thread remembers its own, since
// a shared memo would bounce between the cores' caches.
import { DETECTORS, UNITS } from "../../src/model/sizes";
import { toWeight } from "./linear";
import { PLANE_BYTES, planeOutput, SLOT_BYTES, total } from "./network";

export const DIAL_BYTES = 4 * DETECTORS;

/** A square's outputs are its network's, adjusted for its row and for its column. */
export function bakeOutputs(outputs: i32, dials: i32, rowDials: i32, columnDials: i32): void {
  for (let dial = 0; dial < DIAL_BYTES; dial += 4) {
    const edges = f64(load<f32>(rowDials + dial)) + load<f32>(columnDials + dial);
    store<i16>(outputs + (dial >> 1), toWeight(edges + load<f32>(dials + dial)));
  }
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

export function squareCost(rows: i32, biases: i32, outputs: i32, codes: i32): i32 {
  const first = inline.always(
    planeOutput(unitsOf(rows, biases, codes, 0), unitsOf(rows, biases, codes, 16), v128.load(outputs)),
  );
  const second = inline.always(
    planeOutput(unitsOf(rows, biases, codes, 32), unitsOf(rows, biases, codes, 48), v128.load(outputs, 16)),
  );
  return inline.always(total(i32x4.add(first, second)));
}

/** An index below `entries`, from which and the key the square's place follows. */
export function indexOf(key: i32, place: i32, entries: i32): i32 {
  return ((key * 0x2c1b3c6d) >>> (1 + clz(entries))) ^ place;
}
