import { resolve } from "node:path";
import type { ParameterValue, Strategy } from "@slidewise/core";
import { STRATEGY_NAMES } from "@slidewise/solver/names";
import { UsageError } from "./errors.ts";
import { loadStrategy } from "./load-strategy.ts";
import { BEFORE_PARAMETER, formatSpec, isFile, type Spec } from "./strategy-spec.ts";

export interface StrategyChoice {
  /** As a user would write this one choice: `beam:width=500`. */
  readonly spec: string;
  /** The strategy's own name. */
  readonly name: string;
  /** The values that were set. */
  readonly parameters: Readonly<Record<string, ParameterValue>>;
  /** The user's file, bundled once, so that an edit cannot change a run half way. */
  readonly module?: string;
  /** What names it to another thread or process. */
  readonly argument: string;
  /** Whether more threads can help it. */
  readonly shares: boolean;
}

interface Sweep {
  readonly source: string;
  readonly values: Map<string, string[]>;
}

/** More than this is a slip of the finger. */
const MOST_CHOICES = 1000;

/** `expandStrategies(["greedy,beam:width=100,500", "./mine.ts"])` gives four choices, each checked. */
export async function expandStrategies(texts: readonly string[]): Promise<StrategyChoice[]> {
  const choices: StrategyChoice[] = [];
  for (const sweep of texts.flatMap(sweepsIn)) {
    const module = isFile(sweep.source)
      ? await (await import("./own-strategy/bundle.ts")).bundleStrategy(resolve(sweep.source))
      : undefined;
    for (const values of combinationsOf(sweep)) choices.push(await choiceOf({ source: sweep.source, values }, module));
  }
  return choices;
}

/** After a comma comes another strategy if it names one, else another parameter, else another value of the last. */
function sweepsIn(text: string): Sweep[] {
  const sweeps: Sweep[] = [];
  let last: string[] | undefined;
  for (const part of text.split(",")) {
    const pieces = part.trim().split(BEFORE_PARAMETER);
    const [head] = pieces;
    const isSetting = last !== undefined && /^[\w.-]+=/.test(head);
    if (!isSetting) {
      pieces.shift();
      if (last && head !== "all" && !STRATEGY_NAMES.includes(head) && !isFile(head)) last.push(head);
      else {
        const values = new Map<string, string[]>();
        sweeps.push(...(head === "all" ? STRATEGY_NAMES : [head]).map((source) => ({ source, values })));
        last = undefined;
      }
    }
    for (const [name, value] of pieces.map((piece) => piece.split(/=(.*)/s))) {
      const { values } = sweeps[sweeps.length - 1];
      last = [...(values.get(name) ?? []), value];
      values.set(name, last);
    }
  }
  return sweeps;
}

function combinationsOf({ source, values }: Sweep): Spec["values"][] {
  let combinations: Spec["values"][] = [{}];
  for (const [name, options] of values) {
    if (combinations.length * options.length > MOST_CHOICES) {
      throw new UsageError(`the sweep of ${source} has more than ${MOST_CHOICES} combinations`);
    }
    combinations = combinations.flatMap((earlier) => options.map((value) => ({ ...earlier, [name]: value })));
  }
  return combinations;
}

async function choiceOf({ source, values }: Spec, module: string | undefined): Promise<StrategyChoice> {
  const argument = formatSpec({ source: module ?? source, values });
  let strategy: Strategy;
  try {
    strategy = await loadStrategy(argument);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const advice = source.includes(":") ? ". A parameter is set like beam:width=500" : "";
    throw new UsageError(module ? `${source}: ${error.message}` : error.message + advice);
  }
  const set = Object.entries(strategy.parameters ?? {}).filter(([name]) => Object.hasOwn(values, name));
  const parameters = Object.fromEntries(set.map(([name, parameter]) => [name, parameter.default]));
  const { name, jobs = [] } = strategy;
  return { spec: formatSpec({ source, values }), name, parameters, module, argument, shares: jobs.length > 0 };
}
