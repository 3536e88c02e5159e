export { type ConformanceOptions, describeStrategy } from "./describe-strategy.ts";
export * from "./tools.ts";
