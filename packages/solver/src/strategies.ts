import { assignment } from "@slidewise/assignment";
import { beam } from "@slidewise/beam";
import type { Strategy } from "@slidewise/core";
import { exact } from "@slidewise/exact";
import { greedy } from "@slidewise/greedy";
import { portfolio } from "@slidewise/portfolio";
import { weightedAstar } from "@slidewise/weighted-astar";
import { fallbacks, lineUp } from "./line-up.ts";

/** `strategies.map(({ name }) => name)` lists what `solve` and the apps accept. The first is the default. */
export const strategies: readonly Strategy[] = [
  portfolio([...lineUp, ...fallbacks]),
  greedy,
  weightedAstar,
  assignment(weightedAstar),
  exact,
  beam,
];

/** `strategyNamed("beam")` is that strategy. An unknown name throws a `RangeError` that lists the known ones. */
export function strategyNamed(name: string): Strategy {
  const found = strategies.find((strategy) => strategy.name === name);
  if (found) return found;
  const known = strategies.map((strategy) => strategy.name).join(", ");
  throw new RangeError(`there is no strategy named ${JSON.stringify(name)}: choose from ${known}`);
}
