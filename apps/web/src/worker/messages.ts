import type { Board, Solution } from "@slidewise/core";

export interface SearchRequest {
  readonly board: Board;
  /** The default line-up if absent. */
  readonly strategy?: string;
  /** In seconds. */
  readonly timeLimit: number;
}

export type SearchNews =
  | { readonly kind: "started" }
  | { readonly kind: "shorter"; readonly moves: Solution }
  | { readonly kind: "done"; readonly moves: Solution; readonly optimal: boolean }
  | { readonly kind: "failed"; readonly error: string };
