// A block is named by its top left cell, and its key is its four codes.
import { HOLE } from "../../src/kernel/codes";
import { HEIGHT, WIDTH } from "../../src/kernel/layout";
import { register } from "../geometry";
import { STRIDE } from "../grid";
import { blocks } from "../model.generated";
import { PARTIAL_SUM, stepOf, TILE_CODES } from "../scratch";
import { bakeOutputs, DETECTOR_WEIGHT_BYTES, indexOf, OUTPUT_BYTES, READINGS, squareAt, squareCost } from "./squares";

const MEMO_ENTRIES = blocks.MEMO_SIZE / 8;
export const SIDE_BYTES = 3 * DETECTOR_WEIGHT_BYTES;

/** The phase weights for a block's row (side 0) or column (side 1). */
export function edgeWeightsOf(cell: i32, side: i32): i32 {
  const line = side ? cell % STRIDE : cell / STRIDE;
  const depth = min(2, min(line, register(side ? WIDTH : HEIGHT) - line));
  return blocks.EDGES + SIDE_BYTES * side + DETECTOR_WEIGHT_BYTES * depth;
}

export function nextBlock(cell: i32): i32 {
  return cell % STRIDE < register(WIDTH) ? cell + 1 : cell + STRIDE - register(WIDTH);
}

export function lastBlock(): i32 {
  return register(HEIGHT) * STRIDE + register(WIDTH);
}

export function outputsOf(cell: i32): i32 {
  return blocks.OUTPUTS_OF + READINGS * OUTPUT_BYTES * cell;
}

export function bake(): void {
  for (let cell = 0; cell <= lastBlock(); cell = nextBlock(cell)) {
    bakeOutputs(outputsOf(cell), blocks.OUTPUT_WEIGHTS, edgeWeightsOf(cell, 0), edgeWeightsOf(cell, 1), SIDE_BYTES);
  }
}

export function forget(scratch: i32): void {
  memory.fill(scratch + blocks.MEMO, 0, blocks.MEMO_SIZE);
}

export function keyOf(scratch: i32, cell: i32, offset: i32): i32 {
  return inline.always(squareAt(scratch + cell, TILE_CODES + offset, STRIDE));
}

/** A block with a hole counts for nothing, which halves the blocks that a step changes. */
export function isWhole(key: i32): bool {
  return !v128.any_true(i8x16.eq(i32x4.splat(key), i8x16.splat(i8(HOLE))));
}

function remember(entry: i32, key: i32, cell: i32): void {
  const cost = inline.always(squareCost(blocks.ROWS, blocks.BIASES, outputsOf(cell), key));
  store<i32>(entry, key, blocks.MEMO);
  store<i32>(entry, select(cost, 0, inline.always(isWhole(key))), blocks.MEMO + 4);
}

function blockCost(scratch: i32, cell: i32, offset: i32): i32 {
  const key = inline.always(keyOf(scratch, cell, offset));
  const entry = scratch + (inline.always(indexOf(key, cell + offset, MEMO_ENTRIES)) << 3);
  if (load<i32>(entry, blocks.MEMO) !== key) remember(entry, key, cell + offset);
  return load<i32>(entry, blocks.MEMO + 4);
}

export function cost(scratch: i32): i32 {
  let sum = 0;
  for (let first = 0; first <= lastBlock(); first += STRIDE) {
    for (let cell = first + register(WIDTH); cell >= first; cell--) sum += inline.always(blockCost(scratch, cell, 0));
  }
  return sum;
}

/** The two blocks that lie side by side across an axis, the first of them `offset` from the cell. */
function twoBlocks(scratch: i32, axis: i32, cell: i32, offset: i32): i32 {
  const sum = inline.always(blockCost(scratch, cell, offset) + blockCost(scratch, cell, offset - stepOf(axis ^ 1)));
  store<i32>(scratch, sum, PARTIAL_SUM);
  return sum;
}

export function share(scratch: i32, _tile: i32, cell: i32): i32 {
  return inline.always(twoBlocks(scratch, 0, cell, -1) + twoBlocks(scratch, 0, cell, 0));
}

/** The blocks beyond the higher cell become whole, and those before the lower one get the hole. */
export function stepGain(scratch: i32, axis: i32, _tile: i32, low: i32): i32 {
  return inline.always(twoBlocks(scratch, axis, low, stepOf(axis)) - twoBlocks(scratch, axis, low, -stepOf(axis)));
}
