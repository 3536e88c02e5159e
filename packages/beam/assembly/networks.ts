// The two small networks: one reads each 2x2 block of cells, the other a window round the blank.
// Both return four partial sums, so that callers add several networks before one `total`.
import {
  BIASES,
  BLOCK_OUTPUTS,
  BLOCK_SLOT_BYTES,
  BLOCK_UNITS,
  HOLE,
  OUTPUTS,
  ROWS,
  WINDOW_BYTES,
  WINDOW_UNITS,
  WINDOWS,
} from "../src/layout";
import { at } from "./node";

export function total(sums: v128): i32 {
  const halves = i32x4.add(sums, v128.shuffle<i32>(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

/** A plane is 32 units: eight detectors in each of four mirror images. This sums each detector's rectified images. */
function detections(low: v128, high: v128): v128 {
  const zero = i8x16.splat(0);
  const pairs = i8x16.add(i8x16.max_s(low, zero), i8x16.max_s(high, zero));
  return i16x8.add(i16x8.extend_low_i8x16_u(pairs), i16x8.extend_high_i8x16_u(pairs));
}

/** Weighs the detections of one plane. Each network has two. */
function output(low: v128, high: v128, weights: v128): v128 {
  return i32x4.dot_i16x8_s(inline.always(detections(low, high)), weights);
}

/** Sixteen units of a block, given the offsets of its four cells' rows within their slots. */
export function blockUnits(a: i32, b: i32, c: i32, d: i32, unit: i32): v128 {
  const upper = i8x16.add_sat_s(v128.load(a + unit, ROWS), v128.load(b + unit, ROWS + BLOCK_SLOT_BYTES));
  const lower = i8x16.add_sat_s(
    v128.load(c + unit, ROWS + 2 * BLOCK_SLOT_BYTES),
    v128.load(d + unit, ROWS + 3 * BLOCK_SLOT_BYTES),
  );
  return i8x16.add_sat_s(i8x16.add_sat_s(upper, lower), v128.load(unit & ~16, BIASES));
}

function blockOutput(a: i32, b: i32, c: i32, d: i32, unit: i32, cell: i32): v128 {
  return inline.always(
    output(
      blockUnits(a, b, c, d, unit),
      blockUnits(a, b, c, d, unit + 16),
      v128.load(32 * cell + unit / 2, BLOCK_OUTPUTS),
    ),
  );
}

/** The block whose top left code is at the address `corner`. */
export function block(codes: i32, cell: i32, stride: i32): v128 {
  const corner = codes + cell;
  const a = at(corner, 0) * BLOCK_UNITS;
  const b = at(corner, 1) * BLOCK_UNITS;
  const c = at(corner + stride, 0) * BLOCK_UNITS;
  const d = at(corner + stride, 1) * BLOCK_UNITS;
  return inline.always(i32x4.add(blockOutput(a, b, c, d, 0, cell), blockOutput(a, b, c, d, 32, cell)));
}

/** A block with a hole counts for nothing, which halves the blocks that a slide changes. */
export function isWhole(corner: i32, stride: i32): bool {
  const below = corner + stride;
  return at(corner, 0) !== HOLE && at(corner, 1) !== HOLE && at(below, 0) !== HOLE && at(below, 1) !== HOLE;
}

export function windowOf(blank: i32, axis: i32): i32 {
  return WINDOWS + (2 * blank + axis) * WINDOW_BYTES;
}

/** The offset of the row that one entry of a window selects. */
export function windowRow(codes: i32, entry: i32): i32 {
  const slotAndCell = load<i32>(entry);
  return (slotAndCell & ~255) + at(codes, slotAndCell & 255) * WINDOW_UNITS;
}

export function windowNetwork(codes: i32, blank: i32, axis: i32): v128 {
  const unit = BLOCK_UNITS + axis * WINDOW_UNITS;
  const window = inline.always(windowOf(blank, axis));
  let low = v128.load(unit, BIASES);
  let high = low;
  let secondLow = v128.load(unit, BIASES + 32);
  let secondHigh = secondLow;
  for (let entry = window + 4 * load<i32>(window); entry > window; entry -= 4) {
    const row = inline.always(windowRow(codes, entry));
    low = i8x16.add_sat_s(low, v128.load(row, ROWS));
    high = i8x16.add_sat_s(high, v128.load(row, ROWS + 16));
    secondLow = i8x16.add_sat_s(secondLow, v128.load(row, ROWS + 32));
    secondHigh = i8x16.add_sat_s(secondHigh, v128.load(row, ROWS + 48));
  }
  const sums = inline.always(output(low, high, v128.load(2 * unit, OUTPUTS)));
  return inline.always(i32x4.add(sums, output(secondLow, secondHigh, v128.load(2 * unit, OUTPUTS + 64))));
}
