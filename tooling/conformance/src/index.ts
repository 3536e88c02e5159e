export { boardOf, scrambledBoard, shuffledBoard } from "./boards.ts";
export { type ConformanceOptions, describeStrategy } from "./describe-strategy.ts";
export { layersFrom, optimumOf } from "./oracle.ts";
export { type Run, type RunOptions, runStrategy } from "./run-strategy.ts";
