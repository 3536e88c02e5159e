// A quartet is four tiles that belong in a 2x2 block. It is named by its top left spot, and its key is their four cells.
import { SPOT_STRIDE, WALL } from "../../src/kernel/grid";
import { HEIGHT, WIDTH } from "../../src/kernel/layout";
import { corner, labelOf, register, wayHome } from "../geometry";
import { quartets } from "../model.generated";
import { PARTIAL_SUM, PLACES, stepOf } from "../workbench";
import { bakeOutputs, DIAL_BYTES, indexOf, OUTPUT_BYTES, READINGS, squareAt, squareCost } from "./squares";

const MEMO_ENTRIES = quartets.MEMO_SIZE / 8;
export const SIDE_BYTES = 6 * DIAL_BYTES;

/** The dials for a quartet's row (side 0) or column (side 1). The blank's corner makes the two ends differ. */
export function edgeDialsOf(spot: i32, side: i32): i32 {
  const line = side ? spot % SPOT_STRIDE : spot / SPOT_STRIDE;
  const left = register(side ? WIDTH : HEIGHT) - line;
  return quartets.EDGES + SIDE_BYTES * side + DIAL_BYTES * (line < left ? min(2, line) : 5 - min(3, left));
}

export function nextQuartet(spot: i32): i32 {
  return spot % SPOT_STRIDE < register(WIDTH) ? spot + 1 : spot + SPOT_STRIDE - register(WIDTH);
}

export function outputsOf(spot: i32): i32 {
  return quartets.OUTPUTS_OF + READINGS * OUTPUT_BYTES * spot;
}

export function bake(): void {
  for (let spot = 0; spot < corner(); spot = nextQuartet(spot)) {
    bakeOutputs(outputsOf(spot), quartets.OUTPUT_DIALS, edgeDialsOf(spot, 0), edgeDialsOf(spot, 1), SIDE_BYTES);
  }
}

export function forget(bench: i32): void {
  memory.fill(bench + quartets.MEMO, 0, quartets.MEMO_SIZE);
}

export function keyOf(bench: i32, spot: i32, offset: i32): i32 {
  return inline.always(squareAt(bench + spot, PLACES + offset, SPOT_STRIDE));
}

function codeIn(key: i32, spot: i32, slot: i32): i32 {
  const home = spot + (slot & 1) + (slot >> 1) * SPOT_STRIDE;
  const code = inline.always(wayHome(home, (key >>> (8 * slot)) & 255));
  return select(code, WALL, home < corner() && labelOf(home) !== 0) << (8 * slot);
}

/** The blank's home counts as a wall. */
export function codesOf(key: i32, spot: i32): i32 {
  return inline.always(codeIn(key, spot, 0) | codeIn(key, spot, 1) | codeIn(key, spot, 2) | codeIn(key, spot, 3));
}

function remember(entry: i32, key: i32, spot: i32): void {
  const codes = inline.always(codesOf(key, spot));
  const cost = inline.always(squareCost(quartets.ROWS, quartets.BIASES, outputsOf(spot), codes));
  store<i32>(entry, key, quartets.MEMO);
  store<i32>(entry, cost, quartets.MEMO + 4);
}

function quartetCost(bench: i32, key: i32, spot: i32): i32 {
  const entry = bench + (inline.always(indexOf(key, spot, MEMO_ENTRIES)) << 3);
  if (load<i32>(entry, quartets.MEMO) !== key) remember(entry, key, spot);
  return load<i32>(entry, quartets.MEMO + 4);
}

function costAt(bench: i32, spot: i32, offset: i32): i32 {
  return inline.always(quartetCost(bench, keyOf(bench, spot, offset), spot + offset));
}

export function cost(bench: i32): i32 {
  let sum = 0;
  for (let spot = 0, end = corner(); spot < end; spot = inline.always(nextQuartet(spot)))
    sum += inline.always(costAt(bench, spot, 0));
  return sum;
}

export function share(bench: i32, tile: i32, _cell: i32): i32 {
  return inline.always(
    costAt(bench, tile, 0) +
      costAt(bench, tile, -1) +
      costAt(bench, tile, -SPOT_STRIDE) +
      costAt(bench, tile, -SPOT_STRIDE - 1),
  );
}

/** For the quartet that has the tile in `slot`. */
function gainIn(bench: i32, axis: i32, tile: i32, low: i32, slot: i32): i32 {
  const offset = -(slot & 1) - (slot >> 1) * SPOT_STRIDE;
  const key = (inline.always(keyOf(bench, tile, offset)) & ~(255 << (8 * slot))) | (low << (8 * slot));
  const gain = inline.always(
    quartetCost(bench, key + (stepOf(axis) << (8 * slot)), tile + offset) - quartetCost(bench, key, tile + offset),
  );
  store<i32>(bench, gain, PARTIAL_SUM);
  return gain;
}

export function stepGain(bench: i32, axis: i32, tile: i32, low: i32): i32 {
  return inline.always(
    gainIn(bench, axis, tile, low, 0) +
      gainIn(bench, axis, tile, low, 1) +
      gainIn(bench, axis, tile, low, 2) +
      gainIn(bench, axis, tile, low, 3),
  );
}
