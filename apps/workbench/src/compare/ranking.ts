import { type Measure, measureOf } from "../run/cases.ts";
import type { Case } from "../run/format.ts";
import { boardFields, type Fields } from "../run/records.ts";
import { checkReferences } from "../run/references.ts";
import { bestFirst, type Totals, totalsOf } from "../run/summary.ts";
import { rounded } from "../run/tables.ts";
import { type Comparison, type Interval, pairOf, tallyOf, verdictOf } from "./comparison.ts";
import { align, type Side } from "./sides.ts";

/** One side, over the boards that all have. `ratio`, `interval` and `verdict` set it against the first in rank. */
export interface Standing extends Totals, Pick<Comparison, "ratio" | "interval" | "verdict"> {
  readonly label: string;
  readonly solver: string;
  readonly settings?: string;
  readonly strategy?: string;
  readonly parameters?: Case["parameters"];
  /** Where its mean moves lie if the first's are taken as known. Paired, so the boards' own spread is left out. */
  readonly movesInterval: Interval | null;
}

export interface Ranking {
  readonly measure: Measure;
  /** The best first. */
  readonly standings: readonly Standing[];
  /** A row for each board, with its cases in the order of the standings. */
  readonly rows: readonly (readonly Case[])[];
  /** Cases that count for nothing, because some side lacks their board. */
  readonly unpaired: number;
  /** Why some lists are left out of every `reference`. */
  readonly doubts: readonly string[];
}

/** There is no ranking of sides that share no board. */
export function rank(sides: readonly Side[]): Ranking | undefined {
  const rows = align(sides);
  if (rows.length === 0) return undefined;
  const measure = measureOf(rows.map(([record]) => record));
  const { doubts, trusted } = checkReferences(rows.flat());
  const ranked = sides
    .map((side, column) => ({ side, column, ...totalsOf(rows.map((row) => trusted(row[column]))) }))
    .sort(bestFirst(measure));
  const standings = ranked.map(({ side: { label, settings }, column, ...totals }): Standing => {
    const pairs = rows.map((row) => pairOf([row[ranked[0].column], row[column]]));
    const tally = tallyOf(pairs, measure);
    const { ratio, interval } = tallyOf(pairs, "moves");
    const scale = ratio && totals.meanMoves && totals.meanMoves / ratio;
    const { solver, strategy, parameters } = rows[0][column];
    return {
      ...{ label, solver, settings, strategy, parameters },
      ...totals,
      ratio: tally.ratio,
      interval: tally.interval,
      verdict: verdictOf(tally, measure),
      movesInterval: interval && scale ? [interval[0] * scale, interval[1] * scale] : null,
    };
  });
  return {
    measure,
    standings,
    rows: rows.map((row) => ranked.map(({ column }) => row[column])),
    unpaired: sides.reduce((total, { cases }) => total + cases.length - rows.length, 0),
    doubts,
  };
}

/** A row for each side. */
export function standingRecords({ standings, measure }: Ranking): Fields[] {
  return standings.map((standing, index) => ({
    rank: index + 1,
    solver: standing.label,
    boards: standing.cases,
    ...(measure === "score" && { score: standing.score }),
    mean_moves: rounded(standing.meanMoves, 2),
    [`${measure}_ratio`]: rounded(standing.ratio, 4),
    ratio_low: rounded(standing.interval?.[0], 4),
    ratio_high: rounded(standing.interval?.[1], 4),
    mean_seconds: rounded(standing.meanSeconds, 3),
    failures: standing.failures,
    verdict: index === 0 ? null : standing.verdict,
    fallbacks: standing.fallbacks,
  }));
}

/** A row for each board, with each side's moves. */
export function boardRecords({ standings, rows }: Ranking): Fields[] {
  return rows.map((row) => ({
    ...boardFields(row[0]),
    reference: row.find(({ reference }) => reference !== undefined)?.reference ?? null,
    ...Object.fromEntries(
      row.map(({ moves, failure }, column) => [`moves of ${standings[column].label}`, moves ?? failure?.kind ?? null]),
    ),
    fallbacks: row.flatMap(({ fallback }, column) => (fallback ? standings[column].label : [])).join(", ") || null,
  }));
}
