import { existsSync } from "node:fs";
import { interruption, UsageError, warn } from "@slidewise/cli-common/errors";
import { isStdin, readBoard } from "@slidewise/cli-common/input";
import { assertSolvable, type Board, lowerBoundOf, type Strategy } from "@slidewise/core";
import { exact } from "@slidewise/exact";
import { resume, type Shard } from "@slidewise/exact/resume";
import { PROOF_MEMORY } from "@slidewise/solver/names";
import { type Result, requestOf } from "@slidewise/solver/request";
import { search } from "@slidewise/solver/solve";
import { resourcesHere } from "../solve/here.ts";
import { printOutcome, verboseReport, warningsOf } from "../solve/output.ts";
import type { SolveFlags } from "../solve/plan.ts";
import { leadMs } from "../solve/start-up.ts";
import { showStatus } from "../solve/status-line.ts";
import { hasTablesFor } from "../tables/folder.ts";
import { cacheFolderOf } from "../tables/options.ts";
import { isSamePuzzle, type ProofState, readState, shardNameOf, writeState } from "./state.ts";
import { proofStatus } from "./status.ts";

export interface ProveFlags extends Omit<SolveFlags, "strategy"> {
  readonly state?: string;
  /** Counted from 1. */
  readonly shard?: Shard;
}

/** What the default strategy gets, to find the answer that is then proved. It takes at most half of any limit. */
const OPENING_SECONDS = { small: 1, large: 4 };
const SMALL_CELLS = 16;
const WORK_PER_SECOND = 1e7;
/** A search takes no limit of `Infinity`. This is 30 years. */
const NO_LIMIT_SECONDS = 1e9;
/** What is kept of a time limit, to save the state, print and exit. */
const EXIT_MS = 100;
const SAVE_MS = 2000;

export async function proveCommand([file, ...others]: string[], flags: ProveFlags): Promise<void> {
  if (others.length > 0) throw new UsageError("prove takes one board, or with --merge several state files");
  if (flags.shard && !flags.state) throw new UsageError("--shard needs --state FILE, for --merge to read");
  const board = await readBoard(file, flags);
  assertSolvable(board);
  const shard = flags.shard && flags.shard.count > 1 ? { ...flags.shard, index: flags.shard.index - 1 } : undefined;
  let state = flags.state === undefined ? undefined : savedState(flags.state, board, shard);

  const beganAt = isStdin(file) && process.stdin.isTTY ? performance.now() : -leadMs();
  const deadline = beganAt + (flags.timeLimit ?? NO_LIMIT_SECONDS) * 1000 - EXIT_MS;
  const secondsLeft = (): number => Math.max(0, deadline - performance.now()) / 1000;
  const signal = interruption();
  const { pool, helpers, tables, memoryBytes } = resourcesHere(board, flags);
  const tablesAtHand = hasTablesFor(board, cacheFolderOf(flags));
  const means = { pool, signal, tables };
  const proofBytes = Math.floor(PROOF_MEMORY * memoryBytes);
  let { work } = flags;

  // 1. An answer spares the last and largest round.
  let opening: Result | undefined;
  if (!state) {
    const seconds = OPENING_SECONDS[board.tiles.length <= SMALL_CELLS ? "small" : "large"];
    const limits =
      work === undefined
        ? { timeLimit: Math.min(seconds, secondsLeft() / 2) }
        : { timeLimit: secondsLeft(), work: Math.min(seconds * WORK_PER_SECOND, work / 2) };
    opening = await search(
      requestOf(board, { ...limits, seed: flags.seed, memoryBytes: memoryBytes - proofBytes }),
      means,
    );
    work &&= work - (limits.work ?? 0);
    const { moves, strategy, optimal, nodes } = opening;
    // The early rounds are searched again, since each tells how finely to split the next.
    const lowerBound = optimal ? moves.length : lowerBoundOf(board);
    state = { board, moves, strategy, progress: { lowerBound, nodes, shard } };
  }

  // 2. The proof.
  const proof = state;
  const tellStatus = proofStatus(proof);
  const save = saverOf(flags.state, proof);
  const strategy: Strategy = { ...exact, solve: (ranked, context) => resume(ranked, proof.progress, context) };
  const request = requestOf(board, { initial: proof.moves, timeLimit: secondsLeft(), work, memoryBytes: proofBytes });
  const result = await search(request, {
    ...means,
    strategy,
    onStep: (_, shorter) => {
      if (shorter) Object.assign(proof, { moves: shorter.moves, strategy: shorter.strategy });
      tellStatus();
      save(SAVE_MS);
    },
  }).finally(() => showStatus(""));
  save(0);

  // 3. Print, and end every thread by ending the process.
  const outcome = {
    ...helpers.account(joined(opening, result, proof)),
    ended: signal.aborted ? ("interrupted" as const) : ("finished" as const),
    tablesAtHand,
  };
  for (const warning of warningsOf(outcome, exact.name)) warn(warning);
  if (flags.verbose) console.error(verboseReport(outcome));
  console.error(verdictOf(proof, outcome, flags.state));
  printOutcome(board, outcome, flags.format);
  process.exit(signal.reason ?? 0);
}

function savedState(path: string, board: Board, shard: Shard | undefined): ProofState | undefined {
  const state = existsSync(path) ? readState(path) : undefined;
  if (!state) return undefined;
  if (!isSamePuzzle(state.board, board)) {
    throw new UsageError(`${path} is for another board, goal or metric: remove it, or choose another file`);
  }
  const [saved, asked] = [shardNameOf(state.progress), shardNameOf({ shard })];
  if (saved !== asked) throw new UsageError(`${path} is shard ${saved}, not ${asked}: each needs its own file`);
  return state;
}

/** Saves at once, so that a path that cannot work is refused early. Then a full disk costs only the saved progress. */
function saverOf(path: string | undefined, state: ProofState): (unlessWithinMs: number) => void {
  if (path === undefined) return () => {};
  writeState(path, state);
  let savedAt = performance.now();
  let hasFailed = false;
  return (unlessWithinMs) => {
    if (performance.now() < savedAt + unlessWithinMs) return;
    savedAt = performance.now();
    try {
      writeState(path, state);
      hasFailed = false;
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      if (!hasFailed || unlessWithinMs === 0) warn(`${error.message}, so it holds an earlier state`);
      hasFailed = true;
    }
  };
}

/** The two searches as one. The second began with the first's answer and count of nodes. */
function joined(opening: Result | undefined, result: Result, { strategy, progress }: ProofState): Result {
  const lowerBound = Math.max(result.lowerBound, opening?.lowerBound ?? 0, progress.shard ? 0 : progress.lowerBound);
  const optimal = lowerBound === result.moves.length;
  const before = opening?.seconds ?? 0;
  const isOpenings = opening?.moves.length === result.moves.length;
  return {
    ...result,
    ...{ strategy, lowerBound, optimal, nodes: progress.nodes, seconds: before + result.seconds },
    fallbackMoves: optimal ? 0 : (isOpenings ? opening : result).fallbackMoves,
    turns: [...(opening?.turns ?? []), ...result.turns],
    failures: [...(opening?.failures ?? []), ...result.failures],
    trace: [...(opening?.trace ?? []), ...result.trace.map((point) => ({ ...point, seconds: before + point.seconds }))],
  };
}

function verdictOf({ moves, progress }: ProofState, result: Result, path: string | undefined): string {
  const { shard } = progress;
  const { lowerBound } = shard ? progress : result;
  const subject = shard ? `Shard ${shardNameOf(progress)} is` : "The answer is";
  if (lowerBound >= moves.length) {
    return shard
      ? `${subject} finished, at ${moves.length} moves: --merge gives the verdict`
      : `Proved: no answer is shorter than ${moves.length}`;
  }
  const advice = path === undefined ? "" : ". The same command goes on from there";
  return `${subject} not ${shard ? "finished" : "proved"}: at least ${lowerBound}, at most ${moves.length} moves${advice}`;
}
