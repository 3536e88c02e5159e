import type { WrittenBoard } from "@slidewise/core";

/** What `slidewise view` hands to the page, as `cases/ID/N.json`. Both come from one release, so it needs no version. */
export interface Case {
  readonly name: string;
  /** It carries its rules. */
  readonly board: WrittenBoard;
  /** In the contest's format or in notation, and not always valid. */
  readonly answer?: string;
  /** Only a run's cases have one. */
  readonly result?: Recorded;
}

/** A case's outcome, exactly as its run recorded it. */
export interface Recorded {
  readonly solver: string;
  readonly moves?: number;
  /** Only the contest's rules have a score. */
  readonly score?: number;
  readonly seconds?: number;
  readonly lowerBound?: number;
  readonly failure?: { readonly kind: string; readonly message: string };
}

/** `cases/index.json`. */
export interface CaseIndex {
  /** A hash of the cases, by which a page that outlives its server knows that the next one has others. */
  readonly id: string;
  readonly rows: readonly CaseRow[];
}

/** It is small, so that a large run opens at once. */
export interface CaseRow extends Pick<Case, "name" | "result"> {
  readonly height: number;
  readonly width: number;
}

export function rowOf({ name, result, board: { height, width } }: Case): CaseRow {
  return { name, result, height, width };
}
