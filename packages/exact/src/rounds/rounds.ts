import type { Metric, Solution } from "@slidewise/core";
import { NODES_PER_SLICE } from "../kernel/kernel.ts";
import * as at from "../kernel/layout.ts";
import type { Workspace } from "../kernel/workspace.ts";
import type { TablePlan } from "../patterns/plan.ts";
import { leastLength, type Puzzle, repeatsOften } from "../puzzle.ts";
import { HEARTBEAT_WORK, type Progress, type Round, type Steps } from "../steps.ts";
import { depthsOf, partsFor, tasksOf } from "./split.ts";
import { type Tables, writeRoot, writeRules } from "./views.ts";

const NODES_PER_WORK = { tiles: 1.4, slides: 1.2 };
/** Laying out the tables and the root. */
const ROUND_WORK = 1000;
/** How many times larger than the last a round is taken to be, until two have been counted. */
const USUAL_GROWTH = { tiles: 6, slides: 3 };
const MOST_GROWTH = 12;
/** Parts are drawn at random, so this share of them tells the size of a round. */
const LEAST_SAMPLE = 0.02;
const LEAST_BUCKET_BITS = 10;
const MOST_BUCKET_BITS = 18;
const NODES_PER_BUCKET = 32;

/** The most that a thread's transposition table may take, of `room` for everything, in bits of a bucket's number. */
export function bucketBitsFor(room: number, threads: number): number {
  const bits = Math.floor(Math.log2(room / 12 / threads / at.BUCKET_BYTES));
  return Math.max(LEAST_BUCKET_BITS, Math.min(MOST_BUCKET_BITS, bits));
}

export function searcherBytes(bucketBits: number): number {
  return at.OWN_BUCKETS + (at.BUCKET_BYTES << bucketBits);
}

/**
 * IDA* in the kernel, on all the workspace's threads. It goes on from `progress`, within a round too, and searches only
 * its shard. It returns nothing if solutions are too long for its stack.
 */
export function* searchRounds(
  workspace: Workspace,
  puzzle: Puzzle,
  metric: Metric,
  plan: TablePlan,
  tables: Tables,
  progress: Progress,
): Steps<Solution | undefined> {
  const mostBits = bucketBitsFor(workspace.room, workspace.threads);
  const familyBytes = writeRules(workspace, puzzle, metric, plan);
  const { index, count } = progress.shard ?? { index: 0, count: 1 };
  // Among equal tiles, even the smallest subtrees repeat often.
  const leastSlack = repeatsOften(puzzle.tiles) ? 0 : 1;
  workspace.write(
    0,
    [at.IS_FILLING, 0],
    [at.SHARD_INDEX, index],
    [at.SHARD_COUNT, count],
    [at.LEAST_SLACK, leastSlack],
  );

  for (;;) {
    const length = leastLength(puzzle, metric, progress.lowerBound);
    progress.lowerBound = length;
    yield ROUND_WORK;
    if (length > at.MAX_LENGTH || (length + 1) * familyBytes > at.STACK_BYTES) return undefined;
    const round = progress.round?.length === length ? progress.round : roundAfter(progress.round, metric, length);
    const wantedBits = Math.ceil(Math.log2(Math.max(1, round.expectedNodes / NODES_PER_BUCKET)));
    const bucketBits = Math.max(LEAST_BUCKET_BITS, Math.min(mostBits, wantedBits));
    workspace.lendScratch(searcherBytes(bucketBits));
    const axes = [...plan.viewsByAxis.keys()].filter((axis) =>
      writeRoot(workspace, puzzle, plan, tables, length, axis),
    );
    if (axes.length > 0) {
      const depths = depthsOf(puzzle, metric, count, round.parts);
      workspace.write(0, [at.BUCKET_BITS, bucketBits], [at.SHARD_DEPTH, depths.shard], [at.PART_DEPTH, depths.part]);
      progress.round = round;
      const solution = yield* searchRound(workspace, metric, round, progress);
      if (solution) return solution;
    }
    progress.lowerBound = length + 1;
  }
}

/** About how many nodes it takes to refute every length from the round's up to `length`, which is left out. */
export function nodesLeft(round: Round, metric: Metric, length: number): number {
  const done = round.finished / tasksOf(metric, round.parts);
  const nodes = Math.max(round.nodes, done >= LEAST_SAMPLE ? round.nodes / done : round.expectedNodes);
  const growth = growthOf({ ...round, nodes }, metric);
  const rounds = Math.ceil((length - round.length) / (metric === "tiles" ? 2 : 1));
  return Math.max(0, (nodes * (growth ** rounds - 1)) / (growth - 1) - round.nodes);
}

function growthOf(round: Round, metric: Metric): number {
  const seen = round.previousNodes > 1000 ? round.nodes / round.previousNodes : 0;
  // Larger tables make a round smaller, which says nothing of the next.
  return seen > 1.5 ? Math.min(MOST_GROWTH, seen) : USUAL_GROWTH[metric];
}

function roundAfter(last: Round | undefined, metric: Metric, length: number): Round {
  const previousNodes = last?.nodes ?? 0;
  const expectedNodes = last ? Math.round(previousNodes * growthOf(last, metric)) : 0;
  return { length, parts: partsFor(expectedNodes), finished: 0, nodes: 0, previousNodes, expectedNodes };
}

function* searchRound(
  workspace: Workspace,
  metric: Metric,
  round: Round,
  progress: Progress,
): Steps<Solution | undefined> {
  const { bytes } = workspace;
  const tasks = tasksOf(metric, round.parts);
  bytes.fill(0, at.FINISHED, at.FINISHED + tasks);
  workspace.takeTally();
  workspace.write(
    0,
    [at.ROUND_NUMBER, workspace.read(at.ROUND_NUMBER) + 1],
    [at.LENGTH, round.length],
    [at.PART_COUNT, round.parts],
    [at.FIRST_TASK, round.finished],
    [at.FINDER, 0],
  );
  const count = (): number => {
    const nodes = workspace.takeTally();
    progress.nodes += nodes;
    round.nodes += nodes;
    // A task may count on what earlier ones on its thread have searched, so only an unbroken run of them is done.
    while (round.finished < tasks && Atomics.load(bytes, at.FINISHED + round.finished)) round.finished++;
    return nodes;
  };

  for (const hasWorked of workspace.run(tasks - round.finished)) {
    const nodes = count();
    if (workspace.read(at.FINDER)) break;
    // The work is this thread's, which stands for the time that has passed.
    yield hasWorked ? Math.ceil(Math.min(nodes, NODES_PER_SLICE) / NODES_PER_WORK[metric]) : HEARTBEAT_WORK;
  }
  count();
  const finder = workspace.read(at.FINDER);
  if (finder) {
    const path = workspace.read(at.FIRST_THREAD) + (finder - 1) * workspace.read(at.THREAD_BYTES) + at.OWN_PATH;
    return [...bytes.subarray(path, path + round.length)];
  }
  if (round.finished < tasks) throw new Error(`a round ended with ${round.finished} of its ${tasks} tasks done`);
  return undefined;
}
