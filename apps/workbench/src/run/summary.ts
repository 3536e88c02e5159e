import { score } from "@slidewise/core";
import { boardOf, inOrder, type Measure, measureOf, shapeOf } from "./cases.ts";
import { distinct, groupBy, mean, most, sum } from "./collections.ts";
import type { Case, Run, Settings } from "./format.ts";
import { checkReferences } from "./references.ts";

const WORST_LISTED = 5;

export interface Totals {
  readonly cases: number;
  readonly score: number;
  /** Over the cases that did not fail, as are `meanMoves` and `lowerBound`. */
  readonly moves: number;
  readonly meanMoves: number | null;
  /** `null` if the run has none, as in version 1. */
  readonly lowerBound: number | null;
  readonly proved: number;
  readonly nodes: number | null;
  readonly meanSeconds: number | null;
  readonly slowestSeconds: number;
  readonly peakMiB: number | null;
  readonly failures: number;
  readonly fallbacks: number;
  /** The cases that began with pattern tables in the cache. */
  readonly tablesAtHand: number;
  readonly reference: AgainstReference | null;
}

/** Over the cases that have a reference length and did not fail. */
export interface AgainstReference {
  readonly cases: number;
  /** The reference lengths in all. */
  readonly moves: number;
  readonly excess: number;
  /** How many answers are no longer than their reference. */
  readonly matched: number;
  /** The score over the reference lengths' score. Here a failure counts, as 0. */
  readonly scoreRatio: number;
}

export interface SolverSummary extends Totals {
  readonly solver: string;
  readonly shapes: readonly (Totals & { readonly shape: string })[];
  readonly worst: readonly { name: string; shape: string; score: number; moves: number | null }[];
  readonly failed: readonly { name: string; kind: string; message: string }[];
  /** Each distinct error of a member, and the cases that had it. */
  readonly memberErrors: readonly { strategy: string; error: string; names: readonly string[] }[];
  /** More than one means that the code changed during the run. */
  readonly sources: readonly (string | null)[];
}

/** What `bench --json` prints, and what its tables show. */
export interface Summary {
  readonly version: 1;
  readonly settings: Settings;
  readonly planned: number;
  readonly measure: Measure;
  /** The best first. */
  readonly solvers: readonly SolverSummary[];
  /** Why some lists are left out of every `reference`. */
  readonly doubts: readonly string[];
}

export function summarise({ header, cases }: Run): Summary {
  const measure = measureOf(cases);
  const { doubts, trusted } = checkReferences(cases);
  const solvers = groupBy(inOrder(cases).map(trusted), ({ solver }) => solver).map(([solver, own]) => ({
    solver,
    ...totalsOf(own),
    shapes: groupBy(own, shapeOf).map(([shape, same]) => ({ shape, ...totalsOf(same) })),
    worst: worstOf(own, measure),
    failed: own.flatMap(({ name, failure }) => (failure ? [{ name, ...failure }] : [])),
    memberErrors: memberErrorsOf(own),
    sources: distinct(own.map(({ source }) => source ?? null)),
  }));
  const { settings, planned } = header;
  return { version: 1, settings, planned, measure, solvers: solvers.sort(bestFirst(measure)), doubts };
}

/** A failure has no moves to count, so by moves it is worse than any answer. */
export function bestFirst(measure: Measure): (a: Totals, b: Totals) => number {
  if (measure === "score") return (a, b) => b.score - a.score;
  return (a, b) => a.failures - b.failures || (a.meanMoves ?? 0) - (b.meanMoves ?? 0);
}

export function totalsOf(cases: readonly Case[]): Totals {
  const moves = cases.flatMap((record) => record.moves ?? []);
  const bounds = cases.flatMap(({ failure, lowerBound }) => (failure ? [] : (lowerBound ?? [])));
  const nodes = cases.flatMap((record) => record.nodes ?? []);
  const seconds = cases.map((record) => record.seconds);
  return {
    cases: cases.length,
    score: sum(cases.map((record) => record.score)),
    moves: sum(moves),
    meanMoves: mean(moves),
    lowerBound: bounds.length > 0 && bounds.length === moves.length ? sum(bounds) : null,
    proved: cases.filter(({ optimal }) => optimal).length,
    nodes: nodes.length > 0 ? sum(nodes) : null,
    meanSeconds: mean(seconds),
    slowestSeconds: most(seconds),
    peakMiB: most(cases.map(({ peakMiB = 0 }) => peakMiB)) || null,
    failures: cases.filter(({ failure }) => failure).length,
    fallbacks: cases.filter(({ fallback }) => fallback).length,
    tablesAtHand: cases.filter(({ tablesAtHand }) => tablesAtHand).length,
    reference: againstReference(cases.filter(({ reference }) => reference !== undefined)),
  };
}

export function excessOf({ moves, reference }: Case): number | null {
  return moves === undefined || reference === undefined ? null : moves - reference;
}

function againstReference(listed: readonly Case[]): AgainstReference | null {
  if (listed.length === 0) return null;
  const excesses = listed.flatMap((record) => excessOf(record) ?? []);
  const referenceScore = sum(listed.map((record) => score(boardOf(record), record.reference ?? 0)));
  return {
    cases: excesses.length,
    moves: sum(listed.map(({ failure, reference = 0 }) => (failure ? 0 : reference))),
    excess: sum(excesses),
    matched: excesses.filter((excess) => excess <= 0).length,
    scoreRatio: sum(listed.map((record) => record.score)) / referenceScore,
  };
}

function worstOf(cases: readonly Case[], measure: Measure): SolverSummary["worst"] {
  const badness = (record: Case): number => {
    if (measure === "score") return -record.score;
    return record.moves === undefined ? Number.MAX_VALUE : record.moves / (record.reference || record.lowerBound || 1);
  };
  return cases
    .toSorted((a, b) => badness(b) - badness(a))
    .slice(0, WORST_LISTED)
    .map((record) => ({ name: record.name, shape: shapeOf(record), score: record.score, moves: record.moves ?? null }));
}

function memberErrorsOf(cases: readonly Case[]): SolverSummary["memberErrors"] {
  const all = cases.flatMap(({ name, memberErrors = [] }) => memberErrors.map((member) => ({ name, ...member })));
  return groupBy(all, ({ strategy, error }) => `${strategy} ${error}`).map(([, same]) => ({
    strategy: same[0].strategy,
    error: same[0].error,
    names: distinct(same.map(({ name }) => name)),
  }));
}
