import { metricOf } from "@slidewise/core";
import { boardOf, goalText, inOrder, type Measure, shapeOf } from "./cases.ts";
import type { Case } from "./format.ts";
import { checkReferences } from "./references.ts";
import { excessOf, type Summary } from "./summary.ts";
import { type Cell, rounded } from "./tables.ts";

/** One row of a table, under its headings. */
export type Fields = Readonly<Record<string, Cell>>;

/** What a row says of its board. */
export function boardFields(record: Case): Fields {
  const board = boardOf(record);
  return { board: record.name, size: shapeOf(record), metric: metricOf(board), goal: goalText(board) };
}

/** A row for each board and solver. */
export function caseRecords(cases: readonly Case[], measure: Measure): Fields[] {
  const { trusted } = checkReferences(cases);
  return inOrder(cases).map((record) => ({
    ...boardFields(record),
    solver: record.solver,
    moves: record.moves ?? null,
    reference: record.reference ?? null,
    excess: excessOf(trusted(record)),
    lower_bound: record.lowerBound ?? null,
    proved: record.optimal ?? null,
    nodes: record.nodes ?? null,
    seconds: record.seconds,
    peak_mib: record.peakMiB ?? null,
    ...(measure === "score" && { score: record.score }),
    note: noteOf(record),
  }));
}

/** A row for each solver. */
export function totalRecords({ solvers, measure }: Summary): Fields[] {
  return solvers.map((totals) => ({
    solver: totals.solver,
    boards: totals.cases,
    ...(measure === "score" && { score: totals.score }),
    moves: totals.moves,
    mean_moves: rounded(totals.meanMoves, 2),
    reference: totals.reference?.moves ?? null,
    excess: totals.reference?.excess ?? null,
    lower_bound: totals.lowerBound,
    proved: totals.lowerBound === null ? null : totals.proved,
    nodes: totals.nodes,
    mean_seconds: rounded(totals.meanSeconds, 3),
    slowest_seconds: totals.slowestSeconds,
    peak_mib: totals.peakMiB,
    failures: totals.failures,
    fallbacks: totals.fallbacks,
    tables_at_hand: totals.tablesAtHand,
  }));
}

/** Whatever makes a row's figures other than they seem. */
function noteOf({ failure, fallback, moves, fallbackMoves = moves, memberErrors, tablesAtHand }: Case): string | null {
  if (failure) return failure.kind;
  const notes = [
    memberErrors && `${memberErrors.map(({ strategy }) => strategy).join(", ")} failed`,
    fallback && (fallbackMoves === moves ? "greedy's answer" : `${fallbackMoves} moves are greedy's`),
    tablesAtHand && "tables at hand",
  ];
  return notes.filter(Boolean).join(", ") || null;
}
