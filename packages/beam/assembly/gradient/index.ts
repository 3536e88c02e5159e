// The trainer's binary. It works in the search's memory, and reads the features through the search's own code.
import { NODE_COST, NODE_HEADING } from "../../src/kernel/records";
import { blankOf, unpack } from "../scratch";
import { addGradient, aroundBlank, closePhase as closeFeatures, periodicCost } from "../terms.generated";
import { foldEntries, traceWith } from "./sums";

export { foldRows } from "../terms.generated";

export function scoreOf(scratch: i32, node: i32): i32 {
  unpack(scratch, node);
  traceWith(0);
  return load<i32>(node, NODE_COST) + aroundBlank(scratch, blankOf(node), load<u8>(node, NODE_HEADING));
}

/** Adds `amount` times the gradient of a node's score. Its phase must be baked. */
export function addNode(scratch: i32, node: i32, amount: f32): void {
  unpack(scratch, node);
  traceWith(amount);
  addGradient(scratch, amount);
}

/** The same for what a periodic evaluation of the node finds. */
export function addPeriodicCost(scratch: i32, node: i32, amount: f32): void {
  unpack(scratch, node);
  traceWith(amount);
  periodicCost(scratch);
}

/** Leaves the gradient in the sums of the weights' values and of the phase weights. */
export function closePhase(): void {
  closeFeatures();
  foldEntries();
}
