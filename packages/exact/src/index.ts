export { exact } from "./exact.ts";
export { expectedProofMs } from "./proof-time.ts";
export { countArrangements } from "./puzzle.ts";
export { resume } from "./resume.ts";
export { shorten } from "./shorten/shorten.ts";
export { isSmallStage } from "./stages/solve-stage.ts";
