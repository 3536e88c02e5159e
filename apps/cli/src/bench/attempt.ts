import { formatBoard, formatNotation, replayAnswer, score, type WrittenBoard } from "@slidewise/core";
import type { Case, Failure, Settings } from "../run/format.ts";
import { fellBack, type SolveJson } from "../solve/output.ts";
import { type Execution, execute, type Invocation } from "./process.ts";

export interface Task {
  readonly solver: string;
  /** The solver is a shell command, not the name of a strategy. */
  readonly outside: boolean;
  readonly name: string;
  readonly board: WrittenBoard;
}

/** An answer that comes this long after the limit is an overrun. Later it is a hang. */
const PATIENCE_SECONDS = 1;
/** Under a work budget with no time limit: some 50 times what the work should take, and a minute. */
const secondsAllowedFor = (work = 0): number => Math.min(86_400, 60 + work / 200_000);
const BAD_ANSWER_KEPT = 2 ** 16;

/** Runs one case in a process of its own, and judges it as the contest would. */
export async function attempt(task: Task, settings: Settings): Promise<Case> {
  const { solver, name, board } = task;
  const { timeLimit, work } = settings;
  const input = formatBoard(board);
  const killAfter = timeLimit === undefined ? secondsAllowedFor(work) : timeLimit + PATIENCE_SECONDS;
  const execution = await execute(invocationOf(task, settings), input, killAfter);
  const report = task.outside ? undefined : reportOf(execution);
  const { moves, fault } = replayAnswer(board, report?.notation ?? execution.stdout);
  // Notation writes no moves as nothing, but the contest wants a 0.
  const silent = !report && execution.stdout.length === 0;
  const mistake = fault?.message ?? (silent ? "the answer is empty" : undefined);
  const failure =
    processFailure(execution, settings) ??
    (report && strategyFailure(report, solver)) ??
    (mistake ? { kind: "wrong-answer", message: mistake } : undefined);
  return {
    solver,
    name,
    board: input,
    answer: fault ? execution.stdout.toString("utf8", 0, BAD_ANSWER_KEPT) : formatNotation(board, moves),
    moves: failure ? undefined : moves.length,
    score: failure ? 0 : score(board, moves.length),
    seconds: Math.round(execution.seconds * 1000) / 1000,
    peakMiB: execution.peakMiB,
    fallback: (report && !failure && fellBack(report, solver)) || undefined,
    failure,
  };
}

function invocationOf({ solver, outside }: Task, { timeLimit, work, threads, seed }: Settings): Invocation {
  if (outside) return solver;
  const flags = Object.entries({ strategy: solver, "time-limit": timeLimit, work, threads, seed, format: "json" });
  const args = flags.flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag}=${value}`]));
  // This is the bundle that is running, so editing the sources cannot change a run half way.
  return [process.execPath, process.argv[1], "solve", ...args];
}

function reportOf({ stdout }: Execution): SolveJson | undefined {
  try {
    return JSON.parse(stdout.toString());
  } catch {
    return undefined;
  }
}

function processFailure(execution: Execution, { timeLimit = Infinity, memoryLimit }: Settings): Failure | undefined {
  const { killedFor, crash, stderr, seconds, peakMiB = 0 } = execution;
  if (killedFor === "time") return { kind: "hang", message: `killed after ${seconds.toFixed(2)} s` };
  if (killedFor === "output") return { kind: "wrong-answer", message: "the output is over 8 MiB" };
  if (crash) {
    const lines = stderr.trim().split("\n");
    const cause = lines.findLast((line) => /error/i.test(line)) ?? lines[lines.length - 1];
    return { kind: "crash", message: cause ? `${crash}: ${cause.trim().slice(0, 200)}` : crash };
  }
  if (seconds > timeLimit) return { kind: "overrun", message: `took ${seconds.toFixed(2)} s of ${timeLimit}` };
  return peakMiB > memoryLimit ? { kind: "memory", message: `used ${peakMiB} MiB of ${memoryLimit}` } : undefined;
}

/** `solve` covers for a broken strategy with greedy's answer, which a benchmark must not take for success. */
function strategyFailure({ error, turns }: SolveJson, solver: string): Failure | undefined {
  const message = error ?? turns.find((turn) => turn.strategy === solver && turn.error)?.error;
  if (message === undefined) return undefined;
  return { kind: message.startsWith("wrong answer") ? "wrong-answer" : "crash", message };
}
