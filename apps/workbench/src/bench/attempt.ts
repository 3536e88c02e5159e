import { jsonOf } from "@slidewise/cli-common/read-file";
import {
  costOf,
  formatBoard,
  formatNotation,
  lowerBoundOf,
  replayAnswer,
  score,
  type WrittenBoard,
} from "@slidewise/core";
import { goalText, storedPuzzle } from "../run/cases.ts";
import type { Case, Failure, Settings } from "../run/format.ts";
import type { NamedBoard } from "./boards.ts";
import { type Execution, execute, type Invocation } from "./process.ts";
import { errorsOf, fallbackMovesOf, type SolveReport, traceOf } from "./solve-report.ts";
import type { Solver } from "./solvers.ts";

export interface Task extends NamedBoard {
  readonly solver: Solver;
}

/** An answer that comes this long after the limit is an overrun. Later it is a hang. */
const PATIENCE_SECONDS = 1;
/** Under a work budget with no time limit: some 50 times what the work should take, and a minute. */
const secondsAllowedFor = (work = 0): number => Math.min(86_400, 60 + work / 200_000);
const BAD_ANSWER_KEPT = 2 ** 16;

/** Runs one case in a process of its own, and judges it as the contest would. */
export async function attempt(task: Task, settings: Settings, onStart?: (pid: number) => void): Promise<Case> {
  const { solver, name, list, board, reference } = task;
  const { strategy, parameters, baseline, source } = solver;
  const { timeLimit, work } = settings;
  const killAfterSeconds = timeLimit === undefined ? secondsAllowedFor(work) : timeLimit + PATIENCE_SECONDS;
  const execution = await execute(invocationOf(solver, board), {
    input: formatBoard(board),
    killAfterSeconds,
    onStart,
  });
  const report = strategy === undefined ? undefined : jsonOf<SolveReport>(execution.stdout.toString());
  const { moves, fault } = replayAnswer(board, report?.notation ?? execution.stdout);
  // Notation writes no moves as nothing, but the contest wants a 0.
  const silent = !report && execution.stdout.length === 0;
  const mistake = fault?.message ?? (silent ? "the answer is empty" : undefined);
  const errors = report ? errorsOf(report) : [];
  const failure =
    processFailure(execution, settings) ??
    strategyFailure(report?.error ?? errors.find((member) => member.strategy === strategy)?.error) ??
    (mistake ? { kind: "wrong-answer", message: mistake } : undefined);
  const memberErrors = errors.filter((member) => member.strategy !== strategy);
  const cost = failure ? undefined : costOf(board, moves);
  const answered = failure ? undefined : report;
  const lowerBound = Math.max(lowerBoundOf(board), answered?.lowerBound ?? 0);
  const fallbackMoves = answered && fallbackMovesOf(answered, strategy);
  return {
    solver: solver.name,
    name,
    list,
    ...storedPuzzle(board),
    reference,
    answer: fault ? execution.stdout.toString("utf8", 0, BAD_ANSWER_KEPT) : formatNotation(board, moves),
    moves: cost,
    score: cost === undefined ? 0 : score(board, cost),
    lowerBound,
    optimal: cost === lowerBound,
    nodes: report?.nodes,
    seconds: Math.round(execution.seconds * 1000) / 1000,
    peakMiB: execution.peakMiB,
    tablesAtHand: report?.tablesAtHand,
    trace: answered && traceOf(answered),
    fallback: fallbackMoves ? true : undefined,
    fallbackMoves: fallbackMoves || undefined,
    failure,
    memberErrors: memberErrors.length > 0 ? memberErrors : undefined,
    strategy,
    parameters,
    baseline,
    source,
  };
}

/** The contest's rules go unsaid, which is all that an earlier commit may know. */
function invocationOf({ invocation, takesSize }: Solver, board: WrittenBoard): Invocation {
  if (typeof invocation === "string") return invocation;
  return [
    ...invocation,
    ...(takesSize ? [`--size=${board.height}x${board.width}`] : []),
    ...(board.metric ? [`--metric=${board.metric}`] : []),
    ...(board.goal ? [`--goal=${goalText(board)}`] : []),
  ];
}

function processFailure(execution: Execution, { timeLimit = Infinity, memoryLimit }: Settings): Failure | undefined {
  const { killedFor, crash, stderr, seconds, peakMiB = 0 } = execution;
  if (killedFor === "time") return { kind: "hang", message: `killed after ${seconds.toFixed(2)} s` };
  if (killedFor === "output") return { kind: "wrong-answer", message: "the output is too long to be an answer" };
  if (crash) {
    const refusal = /^slidewise: (.* needs a --memory-limit of at least \d+)/m.exec(stderr);
    if (refusal) return { kind: "memory", message: refusal[1] };
    const lines = stderr.trim().split("\n");
    const cause = lines.findLast((line) => /error/i.test(line)) ?? lines[lines.length - 1];
    return { kind: "crash", message: cause ? `${crash}: ${cause.trim().slice(0, 200)}` : crash };
  }
  if (seconds > timeLimit) return { kind: "overrun", message: `took ${seconds.toFixed(2)} s of ${timeLimit}` };
  return peakMiB > memoryLimit ? { kind: "memory", message: `used ${peakMiB} MiB of ${memoryLimit}` } : undefined;
}

/** `solve` covers for a broken strategy with greedy's answer, which a benchmark must not take for success. */
function strategyFailure(message: string | undefined): Failure | undefined {
  if (message === undefined) return undefined;
  return { kind: message.startsWith("wrong answer") ? "wrong-answer" : "crash", message };
}
