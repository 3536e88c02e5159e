export { BLANK, type Board, goalOf, isSolved, legalMoves, type Solution, slide } from "./board.ts";
export { type Budget, sliceBudget, timeBudget, workBudget } from "./budget.ts";
export { createRandom, type Random } from "./random.ts";
export type { Context, Proof, Search, Strategy, Team } from "./strategy.ts";
