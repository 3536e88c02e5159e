import { parseBoard } from "@slidewise/core";
import type { Case, Run, Settings } from "./format.ts";

const WORST_LISTED = 5;

export interface Totals {
  readonly cases: number;
  readonly score: number;
  /** Over the cases that did not fail. */
  readonly moves: number;
  readonly slowestSeconds: number;
  readonly peakMiB: number | null;
  readonly failures: number;
  readonly fallbacks: number;
}

export interface SolverSummary extends Totals {
  readonly solver: string;
  readonly shapes: readonly (Totals & { readonly shape: string })[];
  readonly worst: readonly { name: string; shape: string; score: number; moves: number | null }[];
  readonly failed: readonly { name: string; kind: string; message: string }[];
}

/** What `bench --json` prints, and what its tables show. */
export interface Summary {
  readonly version: 1;
  readonly settings: Settings;
  readonly planned: number;
  readonly solvers: readonly SolverSummary[];
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const most = (values: readonly number[]): number => values.reduce((top, value) => Math.max(top, value), 0);

/** Puts `2x9` before `2x10`, and `seed 9` before `seed 10`. */
export const naturalOrder = new Intl.Collator("en", { numeric: true }).compare;

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups].sort(([a], [b]) => naturalOrder(a, b));
}

export function shapeOf({ board }: Pick<Case, "board">): string {
  const { height, width } = parseBoard(board);
  return `${height}x${width}`;
}

export function summarise({ header, cases }: Run): Summary {
  const ordered = cases.toSorted((a, b) => naturalOrder(a.name, b.name));
  const solvers = groupBy(ordered, ({ solver }) => solver).map(([solver, own]) => ({
    solver,
    ...totalsOf(own),
    shapes: groupBy(own, shapeOf).map(([shape, same]) => ({ shape, ...totalsOf(same) })),
    worst: own
      .toSorted((a, b) => a.score - b.score)
      .slice(0, WORST_LISTED)
      .map((record) => ({
        name: record.name,
        shape: shapeOf(record),
        score: record.score,
        moves: record.moves ?? null,
      })),
    failed: own.flatMap(({ name, failure }) => (failure ? [{ name, ...failure }] : [])),
  }));
  return {
    version: 1,
    settings: header.settings,
    planned: header.planned,
    solvers: solvers.sort((a, b) => b.score - a.score),
  };
}

function totalsOf(cases: readonly Case[]): Totals {
  return {
    cases: cases.length,
    score: sum(cases.map(({ score }) => score)),
    moves: sum(cases.map(({ moves = 0 }) => moves)),
    slowestSeconds: most(cases.map(({ seconds }) => seconds)),
    peakMiB: most(cases.map(({ peakMiB = 0 }) => peakMiB)) || null,
    failures: cases.filter(({ failure }) => failure).length,
    fallbacks: cases.filter(({ fallback }) => fallback).length,
  };
}
