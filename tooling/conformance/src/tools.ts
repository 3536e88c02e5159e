// What benchmarks and scripts can use too: nothing here imports vitest.
export { boardOf, scrambledBoard, shuffledBoard } from "./boards.ts";
export { layersFrom, optimumOf } from "./oracle.ts";
export { type RunOptions, runStrategy, type StrategyRun } from "./run-strategy.ts";
