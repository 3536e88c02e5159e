// What `solve --format json` printed, in this version or in a baseline's.
import type { SolveJson } from "@slidewise/cli-common/solve-contract";
import type { Case } from "../run/format.ts";

type Added = "failures" | "fallbackMoves" | "trace";
export type SolveReport = Omit<SolveJson, Added> & Partial<Pick<SolveJson, Added>>;

export function errorsOf({ turns, failures }: SolveReport): NonNullable<Case["memberErrors"]> {
  return (failures ?? turns).flatMap(({ strategy, error }) => (error === undefined ? [] : [{ strategy, error }]));
}

/** A baseline that does not count them still shows when its whole answer is greedy's. */
export function fallbackMovesOf({ fallbackMoves, strategy, optimal, moves }: SolveReport, asked?: string): number {
  return fallbackMoves ?? (strategy === "greedy" && asked !== "greedy" && !optimal ? moves : 0);
}

export function traceOf({ trace }: SolveReport): Case["trace"] {
  return trace?.map(({ seconds, nodes, moves, lowerBound }) => ({
    seconds: Number(seconds.toFixed(4)),
    nodes,
    moves,
    lowerBound,
  }));
}
