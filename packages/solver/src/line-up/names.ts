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
