// Between nodes and the position that the host reads and writes.
import { HOLE } from "../src/kernel/codes";
import { BLANK_HOME, HEIGHT, NEAREST, POSITION, WIDTH } from "../src/kernel/layout";
import { NODE_BLANK, NODE_HASH, NODE_PERIODIC_COST } from "../src/kernel/records";
import { nearestTwin } from "./evaluation/nearest";
import { corner, nextDense, paddedOf, register, stepsTo } from "./geometry";
import { FIRST_DENSE, STRIDE } from "./grid";
import { pack, put, setPlace, slide, tileOn, unpack } from "./scratch";
import { hashOfMove } from "./search/hash";

/** Fills in all but the node's cost, heading and repair. */
export function writeNode(scratch: i32, node: i32): void {
  let hash = 0;
  for (let dense = FIRST_DENSE; dense <= corner(); dense = nextDense(dense)) {
    const cell = paddedOf(dense);
    const tile: i32 = load<u16>(dense << 1, POSITION);
    if (tile === HOLE) {
      store<u16>(scratch, cell, NODE_BLANK);
      slide(scratch, cell, cell, 0);
    } else {
      put(scratch, tile, cell);
      hash += hashOfMove(tile, paddedOf(tile), cell);
    }
  }
  setPlace(scratch, register(BLANK_HOME), 0);
  store<i32>(scratch, hash, NODE_HASH);
  store<i32>(scratch, 0, NODE_PERIODIC_COST);
  pack(scratch, node);
}

/** Writes its position, and for each tile the nearest home with its label. */
export function readNode(scratch: i32, node: i32): void {
  unpack(scratch, node);
  for (let dense = FIRST_DENSE; dense <= corner(); dense = nextDense(dense)) {
    const tile = tileOn(scratch, paddedOf(dense), 0);
    store<u16>(dense << 1, tile, POSITION);
    store<u16>(dense << 1, nearestTwin(tile, paddedOf(dense)), NEAREST);
  }
}

/** The sum of two distances for each tile: to its home, and to the nearest home with its label. */
export function stepsLeft(scratch: i32, node: i32): i32 {
  unpack(scratch, node);
  let sum = 0;
  for (let first = STRIDE + 1, last = register(HEIGHT) * STRIDE + 1; first <= last; first += STRIDE) {
    for (let cell = first + register(WIDTH) - 1; cell >= first; cell--) {
      const tile = inline.always(tileOn(scratch, cell, 0));
      if (tile !== HOLE) sum += inline.always(stepsTo(tile, cell) + stepsTo(nearestTwin(tile, cell), cell));
    }
  }
  return sum;
}
