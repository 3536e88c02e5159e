import * as v from "valibot";

export const RUN_FORMAT = "slidewise-run";
export const RUN_VERSION = 1;

const amount = v.pipe(v.number(), v.minValue(0));

/** The first line of a run. */
export const HeaderSchema = v.object({
  format: v.literal(RUN_FORMAT),
  version: v.literal(RUN_VERSION),
  /** Cases are comparable, and a run can be resumed or merged, only under equal settings. */
  settings: v.object({
    timeLimit: v.optional(amount),
    work: v.optional(amount),
    threads: amount,
    seed: amount,
    memoryLimit: amount,
  }),
  shard: v.optional(v.object({ index: amount, count: v.pipe(amount, v.maxValue(100_000)) })),
  /** How many cases the run set out to do. */
  planned: amount,
});

/** Each later line: one solver on one board. */
export const CaseSchema = v.object({
  /** A strategy's name, or an outside command. */
  solver: v.string(),
  /** `seed 7`, or the board's file. */
  name: v.string(),
  /** In the contest's format. */
  board: v.string(),
  /** In notation if it is valid, and otherwise as the solver wrote it. `replayAnswer` reads both. */
  answer: v.string(),
  /** Absent after a failure. */
  moves: v.optional(amount),
  score: amount,
  seconds: amount,
  peakMiB: v.optional(amount),
  /** The strategy found nothing, and the answer is greedy's. */
  fallback: v.optional(v.boolean()),
  failure: v.optional(
    v.object({ kind: v.picklist(["hang", "crash", "overrun", "memory", "wrong-answer"]), message: v.string() }),
  ),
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
export function keyOf({ solver, name, board }: Pick<Case, "solver" | "name" | "board">): string {
  return JSON.stringify([solver, name, board]);
}

/** Of two attempts at the same case, the first counts. */
export function withoutRepeats(cases: readonly Case[]): Case[] {
  const seen = new Set<string>();
  return cases.filter((record) => seen.size < seen.add(keyOf(record)).size);
}

/** `describeSettings(settings)` is like `--time-limit 4 --threads 1 --seed 1 --memory-limit 1024`. */
export function describeSettings({ timeLimit, work, threads, seed, memoryLimit }: Settings): string {
  const flags = Object.entries({ "time-limit": timeLimit, work, threads, seed, "memory-limit": memoryLimit });
  return flags.flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag} ${value}`])).join(" ");
}
