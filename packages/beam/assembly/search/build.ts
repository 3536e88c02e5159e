// Turns a survivor into a node.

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
  NODE_PERIODIC_COST,
} from "../../src/kernel/records";
import { register } from "../geometry";
import { PADDED_BITS, STRIDE } from "../grid";
import { SINGLE_TILES } from "../model.generated";
import { blankOf, clearScratch, KNOWN_EDITION, OWN_KEY, OWN_RING, PARTIAL_SUM, pack, slide, unpack } from "../scratch";
import { cost, forget, periodicCost } from "../terms.generated";
import { forgetCorrections, keyOf, ringOf } from "./corrections";
import { cellOfChild } from "./select";
import { tradeHomes } from "./trade";

/** Call before a thread scores anything: the board or the weights may have changed since it last did. */
export function catchUp(scratch: i32): void {
  if (load<i32>(scratch, KNOWN_EDITION) === register(EDITION)) return;
  clearScratch(scratch);
  store<i32>(scratch, register(EDITION), KNOWN_EDITION);
  forget(scratch);
  forgetCorrections(scratch);
}

function parentOf(survivor: i32): i32 {
  return register(PARENTS) + i32(load<u32>(survivor, CHILD_LINK) >> PADDED_BITS) * register(NODE_BYTES);
}

/** Reads a byte from each cache line of the survivors' parents, so that the misses overlap. */
export function fetchParents(scratch: i32, first: i32, end: i32): void {
  let sum = 0;
  for (let survivor = first; survivor < end; survivor += CHILD_BYTES) {
    const parent = inline.always(parentOf(survivor));
    const last = parent + register(NODE_BYTES) - 1;
    for (let line = parent & -64; line <= last; line += 64) sum += load<u8>(line);
  }
  store<i32>(scratch, sum, PARTIAL_SUM);
}

/** Leaves the node on the scratch board too. A root's link names its parent's own blank, and keeps the heading's sign. */
export function build(scratch: i32, survivor: i32, node: i32): void {
  unpack(scratch, inline.always(parentOf(survivor)));
  const blank = blankOf(scratch);
  const heading: i32 = load<u8>(scratch, NODE_HEADING);
  const target = inline.always(cellOfChild(survivor));
  const isVertical = i32(abs(target - blank) >= STRIDE);
  const step = select(STRIDE, 1, isVertical) * select(1, -1, target > blank);
  inline.always(slide(scratch, blank, target, step));
  const stepHeading = select(heading, isVertical | (i32(target > blank) << 1), target === blank);
  const nextHeading = SINGLE_TILES ? stepHeading : heading ^ 1;
  store<u8>(scratch, nextHeading, NODE_HEADING);
  store<u16>(scratch, target, NODE_BLANK);
  store<i32>(scratch, load<i32>(survivor, CHILD_HASH), NODE_HASH);
  store<i32>(
    scratch,
    register(RESCORE) ? cost(scratch) + load<i32>(scratch, NODE_PERIODIC_COST) : load<i32>(survivor, CHILD_COST),
    NODE_COST,
  );
  // As a child it was seen before its trades.
  store<i32>(scratch, inline.always(keyOf(scratch, target, nextHeading)), OWN_KEY);
  store<i32>(scratch, inline.always(ringOf(scratch, target, nextHeading)), OWN_RING);
  tradeHomes(scratch, blank, target, step);
  pack(scratch, node);
}

/** Gives the periodic evaluation of the node that was just built, and returns the change. That counts from its children on. */
export function updatePeriodicCost(scratch: i32, node: i32): i32 {
  const found = periodicCost(scratch);
  const change = found - load<i32>(node, NODE_PERIODIC_COST);
  store<i32>(node, found, NODE_PERIODIC_COST);
  store<i32>(scratch, load<i32>(scratch, NODE_COST) + change, NODE_COST);
  return change;
}
