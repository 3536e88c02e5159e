import type { Board, Team } from "@slidewise/core";
import type { Progress, Result } from "@slidewise/solver";

/** What a thread is sent, once. With a team index above 0 it assists, and otherwise it solves. */
export interface Job {
  readonly board: Board;
  readonly strategy: string;
  readonly seed: number;
  readonly work?: number;
  /** On `sharedNow`. Infinite if only work limits the search. */
  readonly deadline: number;
  readonly memoryBytes: number;
  readonly team?: Team;
}

/** What the solving thread sends back. */
export type Report = { readonly progress: Progress } | { readonly result: Result };
