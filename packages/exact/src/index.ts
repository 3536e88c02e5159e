export { exact } from "./exact.ts";
export { expectedProofMs } from "./proof-time.ts";
export { countArrangements } from "./puzzle.ts";
export { shorten } from "./shorten/shorten.ts";
