// A goal block is four tiles that belong in a 2x2 block. It is named by its top left dense index, and its key is their four
// cells. Where a cell takes two bytes, the key is their codes.

import { HEIGHT, WIDTH } from "../../src/kernel/layout";
import { corner, labelOf, register, wayHome } from "../geometry";
import { DENSE_STRIDE, WIDE } from "../grid";
import { goalBlocks } from "../model.generated";
import { PARTIAL_SUM, PLACES, placeOf, stepOf } from "../scratch";
import { bakeOutputs, DETECTOR_WEIGHT_BYTES, indexOf, OUTPUT_BYTES, READINGS, squareAt, squareCost } from "./squares";

const MEMO_ENTRIES = goalBlocks.MEMO_SIZE / 8;
export const SIDE_BYTES = 6 * DETECTOR_WEIGHT_BYTES;

/** The phase weights for a goal block's row (side 0) or column (side 1). The blank's corner makes the two ends differ. */
export function edgeWeightsOf(dense: i32, side: i32): i32 {
  const line = side ? dense % DENSE_STRIDE : dense / DENSE_STRIDE;
  const left = register(side ? WIDTH : HEIGHT) - line;
  return goalBlocks.EDGES + SIDE_BYTES * side + DETECTOR_WEIGHT_BYTES * (line < left ? min(2, line) : 5 - min(3, left));
}

/** If the blank belongs in the corner, the block there has no tile. */
export function endOfGoalBlocks(): i32 {
  return corner() + i32(labelOf(corner()) !== 0);
}

export function nextGoalBlock(dense: i32): i32 {
  return dense % DENSE_STRIDE < register(WIDTH) ? dense + 1 : dense + DENSE_STRIDE - register(WIDTH);
}

export function outputsOf(dense: i32): i32 {
  return goalBlocks.OUTPUTS_OF + READINGS * OUTPUT_BYTES * dense;
}

export function bake(): void {
  for (let dense = 0; dense < endOfGoalBlocks(); dense = nextGoalBlock(dense)) {
    bakeOutputs(
      outputsOf(dense),
      goalBlocks.OUTPUT_WEIGHTS,
      edgeWeightsOf(dense, 0),
      edgeWeightsOf(dense, 1),
      SIDE_BYTES,
    );
  }
}

export function forget(scratch: i32): void {
  memory.fill(scratch + goalBlocks.MEMO, 0, goalBlocks.MEMO_SIZE);
}

function stepToSlot(slot: i32): i32 {
  return (slot & 1) + (slot >> 1) * DENSE_STRIDE;
}

function keyPart(home: i32, cell: i32, slot: i32): i32 {
  return (WIDE ? inline.always(wayHome(home, cell)) : cell) << (8 * slot);
}

function keyPartIn(scratch: i32, dense: i32, offset: i32, slot: i32): i32 {
  const toHome = offset + inline.always(stepToSlot(slot));
  return inline.always(keyPart(dense + toHome, placeOf(scratch, dense, toHome), slot));
}

export function keyOf(scratch: i32, dense: i32, offset: i32): i32 {
  if (!WIDE) return inline.always(squareAt(scratch + dense, PLACES + offset, DENSE_STRIDE));
  return inline.always(
    keyPartIn(scratch, dense, offset, 0) |
      keyPartIn(scratch, dense, offset, 1) |
      keyPartIn(scratch, dense, offset, 2) |
      keyPartIn(scratch, dense, offset, 3),
  );
}

function codeIn(key: i32, dense: i32, slot: i32): i32 {
  return inline.always(wayHome(dense + stepToSlot(slot), (key >>> (8 * slot)) & 255)) << (8 * slot);
}

/** The blank's home counts as a wall. */
export function codesOf(key: i32, dense: i32): i32 {
  if (WIDE) return key;
  return inline.always(codeIn(key, dense, 0) | codeIn(key, dense, 1) | codeIn(key, dense, 2) | codeIn(key, dense, 3));
}

function remember(entry: i32, key: i32, dense: i32): void {
  const codes = inline.always(codesOf(key, dense));
  const cost = inline.always(squareCost(goalBlocks.ROWS, goalBlocks.BIASES, outputsOf(dense), codes));
  store<i32>(entry, key, goalBlocks.MEMO);
  store<i32>(entry, cost, goalBlocks.MEMO + 4);
}

function goalBlockCost(scratch: i32, key: i32, dense: i32): i32 {
  const entry = scratch + (inline.always(indexOf(key, dense, MEMO_ENTRIES)) << 3);
  if (load<i32>(entry, goalBlocks.MEMO) !== key) remember(entry, key, dense);
  return load<i32>(entry, goalBlocks.MEMO + 4);
}

function costAt(scratch: i32, dense: i32, offset: i32): i32 {
  return inline.always(goalBlockCost(scratch, keyOf(scratch, dense, offset), dense + offset));
}

export function cost(scratch: i32): i32 {
  let sum = 0;
  for (let dense = 0, end = endOfGoalBlocks(); dense < end; dense = inline.always(nextGoalBlock(dense)))
    sum += inline.always(costAt(scratch, dense, 0));
  return sum;
}

export function share(scratch: i32, tile: i32, _cell: i32): i32 {
  return inline.always(
    costAt(scratch, tile, 0) +
      costAt(scratch, tile, -1) +
      costAt(scratch, tile, -DENSE_STRIDE) +
      costAt(scratch, tile, -DENSE_STRIDE - 1),
  );
}

/** For the goal block that has the tile in `slot`. */
function gainIn(scratch: i32, axis: i32, tile: i32, low: i32, slot: i32): i32 {
  const offset = -inline.always(stepToSlot(slot));
  const others = inline.always(keyOf(scratch, tile, offset)) & ~(255 << (8 * slot));
  const gain = inline.always(
    goalBlockCost(scratch, others | keyPart(tile, low + stepOf(axis), slot), tile + offset) -
      goalBlockCost(scratch, others | keyPart(tile, low, slot), tile + offset),
  );
  store<i32>(scratch, gain, PARTIAL_SUM);
  return gain;
}

export function stepGain(scratch: i32, axis: i32, tile: i32, low: i32): i32 {
  return inline.always(
    gainIn(scratch, axis, tile, low, 0) +
      gainIn(scratch, axis, tile, low, 1) +
      gainIn(scratch, axis, tile, low, 2) +
      gainIn(scratch, axis, tile, low, 3),
  );
}
