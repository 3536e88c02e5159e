export {
  ANY,
  BLANK,
  type Board,
  distanceBetween,
  endsInLastCell,
  goalOf,
  isSolved,
  type Metric,
  metricOf,
  type Solution,
} from "./puzzle/board.ts";
export { BoardError, type ErrorDetails, type Place, type Remedy, type Size } from "./puzzle/errors.ts";
export { type GenerateOptions, generateBoard } from "./puzzle/generate.ts";
export { GOAL_NAMES, type GoalName, goalNameOf } from "./puzzle/goals.ts";
export { lowerBoundOf } from "./puzzle/lower-bound.ts";
export { costOf, legalMoves, type MovedTile, movedTiles, movesAlong, slide } from "./puzzle/moves.ts";
export type { WrittenBoard } from "./puzzle/naming.ts";
export { createRandom, type Random } from "./puzzle/random.ts";
export { type Fault, type Replay, replay, untilSolved } from "./puzzle/replay.ts";
export { CONTEST_SIDE, GOAL_CHOICES, type Goal, isContest, type Rules, withRules } from "./puzzle/rules.ts";
export { score } from "./puzzle/score.ts";
export { scramble } from "./puzzle/scramble.ts";
export { assertSolvable, hasGoalsParity, isSolvable } from "./puzzle/solvability.ts";
export {
  filledWith,
  isStage,
  isStageName,
  leftoversOf,
  type StageName,
  solvedOf,
  stageNameOf,
  withFiller,
} from "./puzzle/stages.ts";
export { type StandardForm, standardForm } from "./puzzle/standard-form.ts";
export { MAX_SIDE, METRICS, MIN_SIDE } from "./puzzle/validate.ts";
export { withWholeGoal } from "./puzzle/whole-goal.ts";
export { adapted } from "./strategy/adapted.ts";
export { type Budget, sliceBudget, timeBudget, workBudget } from "./strategy/budget.ts";
export { parametersOf, withParameters } from "./strategy/parameters.ts";
export {
  createMemory,
  type Job,
  type Memory,
  PAGE_BYTES,
  type ParallelLoop,
  type Pool,
  serialLoop,
  type Task,
} from "./strategy/pool.ts";
export { staged } from "./strategy/staged.ts";
export {
  type Context,
  type Parameter,
  type ParameterValue,
  type Proof,
  type Report,
  type Search,
  type Strategy,
  supports,
} from "./strategy/strategy.ts";
export type { TableStore } from "./strategy/table-store.ts";
export { createPool, help, type Invitation } from "./strategy/thread-pool.ts";
export { decodeText } from "./text/decode.ts";
export { formatAnswer, formatNotation } from "./text/format-answer.ts";
export { formatBoard } from "./text/format-board.ts";
export { ANSWER_FORMATS, type AnswerFormat, formatMoves } from "./text/format-moves.ts";
export { describeMove, formatSteps } from "./text/format-steps.ts";
export { countFreeMarks, withGoal } from "./text/goal.ts";
export { parseBoard } from "./text/parse-board.ts";
export { type ListedBoard, parseBoards, streamBoards } from "./text/parse-boards.ts";
export { looksLikeAnswer, type Paste, parseBoardAndAnswer } from "./text/parse-paste.ts";
export type { ReadOptions } from "./text/read-options.ts";
export { replayAnswer } from "./text/replay-answer.ts";
