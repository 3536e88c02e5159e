export { defineBench } from "./bench/definition.ts";
export { defineCompare } from "./compare/definition.ts";
export { defineMerge } from "./run/merge-definition.ts";
