// What the trainer shares with the search. It is not part of the published package.
export { createMemory } from "@slidewise/core";
export { frameOf } from "./kernel/frame.ts";
export { type Grid, NARROW_SIDE } from "./kernel/grid.ts";
export { type Binary, createKernel, instantiate, type Kernel } from "./kernel/kernel.ts";
export { NODE_PERIODIC_COST, SCORE_ONE } from "./kernel/records.ts";
export { Evaluator, loadModel } from "./model/evaluator.ts";
export type { Feature } from "./model/feature.ts";
export { type Model, type Phase, SLOPE_GEAR } from "./model/phase.ts";
export { INPUT_COUNT } from "./model/phase-inputs.ts";
export { HIDDEN, RANK, Region, Shape } from "./model/shape.ts";
export { forEachStored, MAGIC, unpackWeights, WEIGHTS_VERSION } from "./model/weights.ts";
export { drive } from "./search/drive.ts";
export type { History } from "./search/history.ts";
export { BeamRun } from "./search/run.ts";
export { type MetricSettings, shapeOf } from "./search/settings.ts";
export { slides } from "./slides.ts";
export { tiles } from "./tiles.ts";
export { wideSlides, wideTiles } from "./wide.ts";
