// Turns a survivor into a node.
import { CELL_BITS, FIRST_SPOT, HOLE, STRIDE } from "../../src/kernel/grid";
import { EDITION, NODE_BYTES, PARENTS, RESCORE } from "../../src/kernel/layout";
import {
  CHILD_BYTES,
  CHILD_COST,
  CHILD_HASH,
  CHILD_LINK,
  NODE_BLANK,
  NODE_COST,
  NODE_HASH,
  NODE_HEADING,
  NODE_REVIEW,
} from "../../src/kernel/records";
import { cellOf, corner, nextSpot, register } from "../geometry";
import { SINGLE_TILES } from "../model.generated";
import { cost, forget, review } from "../terms.generated";
import {
  clearWorkbench,
  KNOWN_EDITION,
  OWN_KEY,
  OWN_RING,
  PARTIAL_SUM,
  pack,
  put,
  slide,
  tileOn,
  unpack,
} from "../workbench";
import { hashOfMove } from "./hash";
import { forgetLessons, keyOf, ringOf } from "./lessons";
import { tradeHomes } from "./trade";

/** Call before a thread scores anything: the board or the weights may have changed since it last did. */
export function catchUp(bench: i32): void {
  if (load<i32>(bench, KNOWN_EDITION) === register(EDITION)) return;
  clearWorkbench(bench);
  store<i32>(bench, register(EDITION), KNOWN_EDITION);
  forget(bench);
  forgetLessons(bench);
}

/** Derives a node's blank, hash, codes and places from its homes. */
export function completeNode(bench: i32, node: i32): void {
  unpack(bench, node);
  let hash = 0;
  for (let spot = FIRST_SPOT; spot <= corner(); spot = nextSpot(spot)) {
    const cell = cellOf(spot);
    const tile = tileOn(bench, cell, 0);
    if (tile === HOLE) {
      store<u8>(bench, cell, NODE_BLANK);
      slide(bench, cell, cell, 0);
    } else {
      put(bench, tile, cell);
      hash += hashOfMove(tile, cellOf(tile), cell);
    }
  }
  store<i32>(bench, hash, NODE_HASH);
  store<i32>(bench, 0, NODE_REVIEW);
  pack(bench, node);
}

function parentOf(survivor: i32): i32 {
  return register(PARENTS) + i32(load<u32>(survivor, CHILD_LINK) >> CELL_BITS) * register(NODE_BYTES);
}

/** Reads a byte from each cache line of the survivors' parents, so that the misses overlap. */
export function fetchParents(bench: i32, first: i32, end: i32): void {
  let sum = 0;
  for (let survivor = first; survivor < end; survivor += CHILD_BYTES) {
    const parent = inline.always(parentOf(survivor));
    const last = parent + register(NODE_BYTES) - 1;
    for (let line = parent & -64; line <= last; line += 64) sum += load<u8>(line);
  }
  store<i32>(bench, sum, PARTIAL_SUM);
}

/** Leaves the node on the workbench too. A root's link names its parent's own blank, and keeps the heading's sign. */
export function build(bench: i32, survivor: i32, node: i32): void {
  unpack(bench, inline.always(parentOf(survivor)));
  const blank: i32 = load<u8>(bench, NODE_BLANK);
  const heading: i32 = load<u8>(bench, NODE_HEADING);
  const target: i32 = load<u8>(survivor, CHILD_LINK);
  const isVertical = i32(abs(target - blank) >= STRIDE);
  const step = select(STRIDE, 1, isVertical) * select(1, -1, target > blank);
  inline.always(slide(bench, blank, target, step));
  const stepHeading = select(heading, isVertical | (i32(target > blank) << 1), target === blank);
  const nextHeading = SINGLE_TILES ? stepHeading : heading ^ 1;
  store<u8>(bench, nextHeading, NODE_HEADING);
  store<u8>(bench, target, NODE_BLANK);
  store<i32>(bench, load<i32>(survivor, CHILD_HASH), NODE_HASH);
  store<i32>(
    bench,
    register(RESCORE) ? cost(bench) + load<i32>(bench, NODE_REVIEW) : load<i32>(survivor, CHILD_COST),
    NODE_COST,
  );
  // As a child it was seen before its trades.
  store<i32>(bench, inline.always(keyOf(bench, target, nextHeading)), OWN_KEY);
  store<i32>(bench, inline.always(ringOf(bench, target, nextHeading)), OWN_RING);
  tradeHomes(bench, blank, target, step);
  pack(bench, node);
}

/** Reviews the node that was just built, and returns the change. That counts from its children on. */
export function reviewNode(bench: i32, node: i32): i32 {
  const found = review(bench);
  const change = found - load<i32>(node, NODE_REVIEW);
  store<i32>(node, found, NODE_REVIEW);
  store<i32>(bench, load<i32>(bench, NODE_COST) + change, NODE_COST);
  return change;
}
