export type { Case, Run } from "./run/format.ts";
export { readRun } from "./run/read-run.ts";
