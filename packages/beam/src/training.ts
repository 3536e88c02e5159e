// What the trainer shares with the search. It is not part of the published package.
export { Evaluator, loadParameters } from "./evaluator.ts";
export { FEATURE_COUNT } from "./features.ts";
export { frameOf } from "./frame.ts";
export { bytesOfBase64, createKernel, createMemory, type Kernel } from "./kernel.ts";
export * as layout from "./layout.ts";
export * as model from "./model.ts";
export { BLOCK_DETECTORS, forEachOctet } from "./rows.ts";
export { Run } from "./run.ts";
export { INPUT_COUNT, STARTING_SLOPES } from "./situation.ts";
export { packWeights, unpackWeights } from "./weights.ts";
