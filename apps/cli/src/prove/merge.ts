import { UsageError } from "@slidewise/cli-common/errors";
import { replay } from "@slidewise/core";
import type { Outcome } from "@slidewise/solver/watch";
import { printOutcome } from "../solve/output.ts";
import type { ProveFlags } from "./command.ts";
import { isSamePuzzle, type ProofState, readState, shardNameOf } from "./state.ts";

const MOST_NAMED = 10;

export function mergeCommand(paths: readonly string[], { format }: ProveFlags): void {
  if (paths.length === 0) throw new UsageError("--merge needs the state files of all the shards");
  const states = paths.map((path) => {
    const state = readState(path);
    if (!state) throw new UsageError(`${path} is empty`);
    return state;
  });
  const shards = shardsOf(paths, states);
  const { board, moves, strategy } = states.reduce((best, other) =>
    other.moves.length < best.moves.length ? other : best,
  );
  // Some shard holds a shortest solution, and none passes the length of one that it holds.
  const lowerBound = shards.reduce((least, { progress }) => Math.min(least, progress.lowerBound), Infinity);
  if (replay(board, moves).fault || lowerBound > moves.length) throw new Error("the shards contradict their answer");
  const optimal = lowerBound === moves.length;
  const nodes = shards.reduce((sum, { progress }) => sum + progress.nodes, 0);
  const unfinished = shards.filter(({ progress }) => progress.lowerBound < moves.length);
  console.error(
    optimal
      ? `Proved: no answer is shorter than ${moves.length}`
      : `The answer is not proved: at least ${lowerBound}, at most ${moves.length} moves. ` +
          `Unfinished shards: ${listOf(unfinished.map(({ progress }) => shardNameOf(progress)))}`,
  );
  const idle = { seconds: 0, threads: 1, fallbackMoves: 0, turns: [], trace: [], failures: [] };
  const outcome: Outcome = { moves, strategy, lowerBound, nodes, optimal, ...idle, ended: "finished" };
  printOutcome(board, outcome, format);
}

/** Each shard's furthest state. Throws unless they are all there, and of one puzzle and one split. */
function shardsOf(paths: readonly string[], states: readonly ProofState[]): ProofState[] {
  const countOf = ({ progress }: ProofState): number => progress.shard?.count ?? 1;
  const [first] = states;
  const count = countOf(first);
  const shards: (ProofState | undefined)[] = Array.from({ length: count });
  for (const [place, state] of states.entries()) {
    if (!isSamePuzzle(state.board, first.board)) {
      throw new UsageError(`${paths[place]} is for another board, goal or metric than ${paths[0]}`);
    }
    if (countOf(state) !== count) {
      throw new UsageError(`${paths[place]} is one of ${countOf(state)} shards, but ${paths[0]} is one of ${count}`);
    }
    const index = state.progress.shard?.index ?? 0;
    if (state.progress.lowerBound > (shards[index]?.progress.lowerBound ?? -1)) shards[index] = state;
  }
  const missing = [...shards.keys()].filter((index) => !shards[index]).map((index) => `${index + 1}/${count}`);
  if (missing.length > 0) throw new UsageError(`there is no verdict while shards are missing: ${listOf(missing)}`);
  return shards as ProofState[];
}

function listOf(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  return `${names.slice(0, MOST_NAMED).join(", ")}${more}`;
}
