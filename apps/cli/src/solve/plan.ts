import { UsageError } from "@slidewise/cli-common/errors";
import type { InputFlags, ListFlags } from "@slidewise/cli-common/input";
import type { StrategyChoice } from "@slidewise/cli-common/strategy-choice";
import type { AnswerFormat } from "@slidewise/core";
import { STRATEGY_NAMES } from "@slidewise/solver/names";
import type { CacheFlags } from "../tables/options.ts";

export interface SolveFlags extends InputFlags, ListFlags, CacheFlags {
  readonly each?: boolean;
  readonly all?: boolean;
  readonly initial?: string;
  readonly initialFormat?: AnswerFormat;
  readonly scramble?: string;
  readonly timeLimit?: number;
  readonly memoryLimit: number;
  readonly strategy: string;
  readonly threads?: number;
  readonly seed: number;
  readonly work?: number;
  readonly format: AnswerFormat | "steps" | "json";
  readonly verbose?: boolean;
}

export type Chosen = Pick<StrategyChoice, "name" | "argument" | "shares" | "module">;

export function timeLimitOf({ work, timeLimit = work === undefined ? 4 : Infinity }: SolveFlags): number {
  return timeLimit;
}

/** Threads race each other, so a run that must repeat gets one. So does a search that cannot be shared. */
export function threadsWanted(
  { threads, work }: Pick<SolveFlags, "threads" | "work">,
  canShare: boolean,
): number | undefined {
  return canShare && work === undefined && "WebAssembly" in globalThis ? threads : 1;
}

/** The usual choices need no check, which would load every strategy on this thread too. */
export async function chooseStrategy({ strategy, threads }: SolveFlags): Promise<Chosen> {
  if (strategy === STRATEGY_NAMES[0] || (threads === 1 && STRATEGY_NAMES.includes(strategy))) {
    return { name: strategy, argument: strategy, shares: true };
  }
  const choices = await (await import("@slidewise/cli-common/strategy-choice")).expandStrategies([strategy]);
  if (choices.length > 1) throw new UsageError(`${strategy} is ${choices.length} strategies: bench runs several`);
  return choices[0];
}
