// The search's binary. `pnpm kernels` supplies the two generated modules, from the list in src/model/features.ts.

import { NODE_BYTES } from "../src/kernel/layout";
import { bakeEntries, closeRecipe, openRecipe } from "./evaluation/linear";
import { writeGeometry } from "./geometry";
import { nodeBytes, unpack } from "./scratch";
import { catchUp } from "./search/build";
import { bake, prepare, surveyLeader } from "./terms.generated";

export { readNode, stepsLeft, writeNode } from "./position";
export { expandChunk } from "./search/expand";
export { selectSurvivors } from "./search/select";
export { bakeRows } from "./terms.generated";

/** A cold JavaScript engine is slow at tables, so they are written here. */
export function prepareBoard(): void {
  store<i32>(NODE_BYTES, nodeBytes());
  writeGeometry();
  openRecipe();
  prepare();
  closeRecipe();
}

export function bakePhase(): void {
  bakeEntries();
  bake();
}

/** Has the features that go by the leader read it. */
export function survey(scratch: i32, node: i32, sweeps: i32): void {
  catchUp(scratch);
  unpack(scratch, node);
  surveyLeader(scratch, sweeps);
}
