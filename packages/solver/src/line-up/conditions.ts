import type { Context } from "@slidewise/core";

/** A strategy that starts cold at the very end gains nothing, and its compiling can hold up the process's exit. */
const LEAST_MS = 100;

export function hasTimeLeft({ budget }: Context): boolean {
  return budget.remainingMs() >= LEAST_MS;
}

/** For a weaker strategy that stands in for a failed one. Out of time, the driver's last resort is quicker. */
export function isUnanswered({ best, budget }: Context): boolean {
  return !best() && budget.remainingMs() > 0;
}
