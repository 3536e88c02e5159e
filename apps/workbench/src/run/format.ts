import { ANY, GOAL_NAMES, METRICS } from "@slidewise/core";
import * as v from "valibot";

export const RUN_FORMAT = "slidewise-run";
export const RUN_VERSION = 2;
/** Version 2 only adds fields, but a reader of version 1 would take its boards for the contest's. */
export const READABLE_VERSIONS = [1, RUN_VERSION] as const;

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
// Spelt out, because the published types cannot import core.
const metric = v.picklist<readonly ("slides" | "tiles")[]>(METRICS);

/** The first line of a run. */
export const HeaderSchema = v.object({
  format: v.literal(RUN_FORMAT),
  version: v.picklist(READABLE_VERSIONS),
  /** A run can be resumed or merged only under equal settings. */
  settings: v.object({
    timeLimit: v.optional(amount),
    work: v.optional(amount),
    threads: amount,
    seed: amount,
    memoryLimit: amount,
    /** Absent for the contest's. */
    metric: v.optional(metric),
    /** A name, or a board on one line. Absent for the contest's. */
    goal: v.optional(v.string()),
  }),
  shard: v.optional(v.object({ index: amount, count: v.pipe(amount, v.maxValue(100_000)) })),
  /** How many cases the run set out to do. */
  planned: amount,
  /** A hash of the Slidewise that began the run. */
  source: v.optional(v.string()),
});

/** Each later line: one solver on one board. */
export const CaseSchema = v.object({
  /** A strategy with its parameters, or an outside command. */
  solver: v.string(),
  /** `seed 7`, the board's file, or `list.txt#3`. */
  name: v.string(),
  /** The path of its list, as it was given. */
  list: v.optional(v.string()),
  /** In the contest's format. */
  board: v.string(),
  /** With `goal`, the board's rules as `withRules` takes them. */
  metric: v.optional(metric),
  goal: v.optional(v.union([v.picklist(GOAL_NAMES), v.array(v.pipe(v.number(), v.finite(), v.minValue(ANY)))])),
  /** The length that the board's list gives. */
  reference: v.optional(amount),
  /** In notation if it is valid, and otherwise as the solver wrote it. `replayAnswer` reads both. */
  answer: v.string(),
  /** Absent after a failure. */
  moves: v.optional(amount),
  score: amount,
  lowerBound: v.optional(amount),
  /** It is proved that no answer is shorter. */
  optimal: v.optional(v.boolean()),
  nodes: v.optional(amount),
  seconds: amount,
  peakMiB: v.optional(amount),
  /** The cache held pattern tables for this size and metric as the search began. */
  tablesAtHand: v.optional(v.boolean()),
  /** Each improvement of the answer or the bound, by the search's own clock. */
  trace: v.optional(v.array(v.object({ seconds: amount, nodes: amount, moves: amount, lowerBound: amount }))),
  /** Greedy, which was not asked for, supplied all or much of the answer. */
  fallback: v.optional(v.boolean()),
  /** How many of the moves it supplied. */
  fallbackMoves: v.optional(amount),
  failure: v.optional(
    v.object({ kind: v.picklist(["hang", "crash", "overrun", "memory", "wrong-answer"]), message: v.string() }),
  ),
  /** Members that threw or answered wrongly, while another's answer counted. */
  memberErrors: v.optional(v.array(v.object({ strategy: v.string(), error: v.string() }))),
  /** The strategy, and those of its parameters that were set. */
  strategy: v.optional(v.string()),
  parameters: v.optional(v.record(v.string(), v.union([v.number(), v.string(), v.boolean()]))),
  /** The solver of this run that this one is measured against. */
  baseline: v.optional(v.string()),
  /** A hash of the solver's code. */
  source: v.optional(v.string()),
});

export type Header = v.InferOutput<typeof HeaderSchema>;
export type Settings = Header["settings"];
export type Case = v.InferOutput<typeof CaseSchema>;
export type Failure = NonNullable<Case["failure"]>;

export interface Run {
  readonly header: Header;
  readonly cases: readonly Case[];
}

/** Equal for two attempts at the same case. */
export function keyOf({ solver, name, board, goal }: Pick<Case, "solver" | "name" | "board" | "goal">): string {
  return JSON.stringify([solver, name, board, goal]);
}

/** Of two attempts at the same case, the first counts. */
export function withoutRepeats(cases: readonly Case[]): Case[] {
  const seen = new Set<string>();
  return cases.filter((record) => seen.size < seen.add(keyOf(record)).size);
}

/** `describeSettings(settings)` is like `--time-limit 4 --threads 1 --seed 1 --memory-limit 1024`. */
export function describeSettings({ metric, goal, timeLimit, work, threads, seed, memoryLimit }: Settings): string {
  const flags = { metric, goal, "time-limit": timeLimit, work, threads, seed, "memory-limit": memoryLimit };
  return Object.entries(flags)
    .flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag} ${value}`]))
    .join(" ");
}
