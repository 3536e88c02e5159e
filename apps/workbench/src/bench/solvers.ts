import { readFileSync } from "node:fs";
import { UsageError } from "@slidewise/cli-common/errors";
import { LEAST_MEMORY_MIB } from "@slidewise/cli-common/solve-contract";
import { expandStrategies, type StrategyChoice } from "@slidewise/cli-common/strategy-choice";
import { distinct } from "../run/collections.ts";
import type { Case, Settings } from "../run/format.ts";
import type { NamedBoard } from "./boards.ts";
import type { Invocation } from "./process.ts";
import { hashOf, hashOfCommand } from "./source.ts";

const DEFAULT_STRATEGY = "portfolio";

export interface SolverFlags {
  readonly strategy?: string[];
  readonly command?: string[];
  readonly baseline?: string;
  /** The folder of tables, or false for none. */
  readonly cache?: string | false;
}

type SolveSettings = Settings & Pick<SolverFlags, "cache">;

/** An outside command has no `strategy`. */
export interface Solver extends Pick<Case, "strategy" | "parameters" | "baseline" | "source"> {
  readonly name: string;
  readonly invocation: Invocation;
  readonly takesSize?: boolean;
}

/** `source` is the hash of the running code. `samples` are boards that show the rules in use. */
export async function solversOf(
  flags: SolverFlags,
  runSettings: Settings,
  source: string,
  samples: readonly NamedBoard[],
): Promise<Solver[]> {
  const { command = [], strategy = command.length > 0 ? [] : [DEFAULT_STRATEGY] } = flags;
  if (command.some((text) => !text.trim())) throw new UsageError("--command is empty");
  if (flags.cache === "") throw new UsageError("--cache is empty");
  // Two versions that shared a cache would each use tables that the other had built.
  const settings = { ...runSettings, cache: flags.cache ?? (flags.baseline === undefined ? undefined : false) };
  const choices = await expandStrategies(strategy);
  const solvers = numbered([
    ...choices.map((choice) => ownSolver(choice, settings, source)),
    ...command.map((text) => ({ name: text, invocation: text, source: hashOfCommand(text) })),
  ]);
  if (flags.baseline === undefined) return solvers;
  // A strategy meets its earlier self with the defaults. Whatever the baseline cannot have meets its line-up.
  const rivals = solvers.map((_, index) =>
    index < choices.length && !choices[index].module ? choices[index].name : DEFAULT_STRATEGY,
  );
  const baselines = await baselineSolvers(flags.baseline, distinct(rivals), settings, samples);
  const nameOf = (rival: string): string | undefined => baselines.find((each) => each.strategy === rival)?.name;
  return [...solvers.map((solver, index) => ({ ...solver, baseline: nameOf(rivals[index]) })), ...baselines];
}

function ownSolver(
  { spec, name, parameters, module, argument }: StrategyChoice,
  settings: SolveSettings,
  source: string,
): Solver {
  return {
    name: spec,
    strategy: name,
    parameters: Object.keys(parameters).length > 0 ? parameters : undefined,
    // This is the bundle that is running, so editing the sources cannot change a run half way.
    invocation: solveInvocation(process.argv[1], argument, settings),
    takesSize: true,
    source: module ? hashOf([source, readFileSync(module)]) : source,
  };
}

async function baselineSolvers(
  wanted: string,
  strategies: readonly string[],
  settings: SolveSettings,
  samples: readonly NamedBoard[],
): Promise<Solver[]> {
  const { prepareBaseline } = await import("./baseline.ts");
  const { label, main, source, takes, argumentFor } = await prepareBaseline(wanted);
  const unknown = (["metric", "goal"] as const).find(
    (flag) => samples.some(({ board }) => board[flag]) && !takes(flag),
  );
  if (unknown) throw new UsageError(`${wanted} has no --${unknown}: use a later commit, or a list's reference lengths`);
  const told = {
    ...settings,
    memoryLimit: takes("memory-limit") ? settings.memoryLimit : undefined,
    cache: takes("cache") ? settings.cache : undefined,
  };
  return Promise.all(
    strategies.map(async (strategy) => ({
      name: `${strategy}@${label}`,
      strategy,
      invocation: solveInvocation(main, await argumentFor(strategy, settings), told),
      takesSize: takes("size"),
      source,
    })),
  );
}

function solveInvocation(main: string, strategy: string, settings: Partial<SolveSettings>): Invocation {
  const { timeLimit, work, threads, seed, cache } = settings;
  // A limit that `solve` cannot keep is for the verdict to show.
  const memoryLimit = settings.memoryLimit && Math.max(settings.memoryLimit, LEAST_MEMORY_MIB);
  const flags = { strategy, "time-limit": timeLimit, work, threads, seed, "memory-limit": memoryLimit, format: "json" };
  const args = Object.entries(flags).flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag}=${value}`]));
  if (cache !== undefined) args.push(cache === false ? "--no-cache" : `--cache=${cache}`);
  return [process.execPath, main, "solve", ...args];
}

/** A solver that is given twice runs twice, as `beam` and `beam (2)`, which shows the machine's noise. */
function numbered(solvers: readonly Solver[]): Solver[] {
  const taken = new Set<string>();
  return solvers.map((solver) => {
    let { name } = solver;
    for (let count = 2; taken.has(name); count++) name = `${solver.name} (${count})`;
    taken.add(name);
    return { ...solver, name };
  });
}
