export {
  ANY,
  BLANK,
  type Board,
  BoardError,
  describeMove,
  formatAnswer,
  formatBoard,
  formatNotation,
  type GenerateOptions,
  type Goal,
  generateBoard,
  goalOf,
  isSolvable,
  isSolved,
  legalMoves,
  type Metric,
  type MovedTile,
  movedTiles,
  parseBoard,
  type Rules,
  replay,
  type Solution,
  slide,
  solvedOf,
  withRules,
} from "@slidewise/core";
export type { Failure, Improvement } from "@slidewise/portfolio";
export type { Review, ReviewStep } from "./coach/distances.ts";
export { type OptimaOptions, shortestSolutions, UnfinishedError } from "./coach/optima.ts";
export type { ReviewOptions } from "./coach/request.ts";
export { review } from "./coach/review.ts";
export { createSolver, type HintOptions, type Solver, type SolverOptions } from "./kit/create-solver.ts";
export { deal } from "./kit/deal.ts";
export type { Deal, DealOptions } from "./kit/deal-here.ts";
export type { Hint } from "./kit/guide.ts";
export { strategies, strategyNamed } from "./line-up/strategies.ts";
export type { Progress } from "./search/drive.ts";
export type { Result, SolveOptions } from "./search/request.ts";
export { solve } from "./search/solve.ts";
export type { Outcome, WorkerOptions } from "./worker/watch.ts";
