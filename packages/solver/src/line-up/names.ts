/** The names in `strategies`, for a page or a command's main thread, which should not load the strategies themselves. */
export const STRATEGY_NAMES: readonly string[] = [
  "portfolio",
  "greedy",
  "weighted-astar",
  "assignment",
  "exact",
  "beam",
  "peel",
  "shorten",
  "contest",
];

/** The part of the memory allowance that a proof has, where one is likely. Tables that are built ahead must fit in it. */
export const PROOF_MEMORY = 0.75;
