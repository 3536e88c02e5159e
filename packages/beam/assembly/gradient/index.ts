// The trainer's binary. It works in the search's memory, and reads the features through the search's own code.
import { NODE_BLANK, NODE_COST, NODE_HEADING } from "../../src/kernel/records";
import { addGradient, aroundBlank, closePhase as closeFeatures, review } from "../terms.generated";
import { unpack } from "../workbench";
import { foldEntries, traceWith } from "./sums";

export { foldRows } from "../terms.generated";

export function scoreOf(bench: i32, node: i32): i32 {
  unpack(bench, node);
  traceWith(0);
  return load<i32>(node, NODE_COST) + aroundBlank(bench, load<u8>(node, NODE_BLANK), load<u8>(node, NODE_HEADING));
}

/** Adds `amount` times the gradient of a node's score. Its phase must be baked. */
export function addNode(bench: i32, node: i32, amount: f32): void {
  unpack(bench, node);
  traceWith(amount);
  addGradient(bench, amount);
}

/** The same for what a review of the node finds. */
export function addReview(bench: i32, node: i32, amount: f32): void {
  unpack(bench, node);
  traceWith(amount);
  review(bench);
}

/** Leaves the gradient in the sums of the weights' values and of the dials. */
export function closePhase(): void {
  closeFeatures();
  foldEntries();
}
