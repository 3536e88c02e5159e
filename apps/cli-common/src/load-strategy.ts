import { type Strategy, withParameters } from "@slidewise/core";
import { strategyNamed } from "@slidewise/solver/strategies";
import { isFile, parseSpec } from "./strategy-spec.ts";

/** The strategy that a choice's `argument` names, on any thread. Throws a `RangeError` that a user can read. */
export async function loadStrategy(argument: string): Promise<Strategy> {
  const { source, values } = parseSpec(argument);
  const strategy = isFile(source)
    ? await (await import("./own-strategy/import.ts")).importStrategy(source)
    : strategyNamed(source);
  return Object.keys(values).length > 0 ? withParameters(strategy, values) : strategy;
}
