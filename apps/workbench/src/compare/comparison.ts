import { UsageError } from "@slidewise/cli-common/errors";
import { boardOf, type Measure, measureOf, shapeOf } from "../run/cases.ts";
import { groupBy, sum } from "../run/collections.ts";
import type { Case } from "../run/format.ts";
import { align, type Side } from "./sides.ts";
import { ratioInterval } from "./statistics.ts";

/** Below this, even a clean sweep has more than a 5% chance between equals. */
export const FEWEST_DIFFERING = 6;

/** Boards this small are solved to the optimum by any good solver, whatever their shape. */
const SMALL_CELLS = 16;
/** The longest "shorter side" of each band. */
const BAND_ENDS = [3, 5, 7, 10];

export type Interval = readonly [number, number];

/** Everything is the second against the first: a win favours the second. */
export interface Tally {
  readonly boards: number;
  readonly firstScore: number;
  readonly secondScore: number;
  /** Over the boards where neither failed. */
  readonly firstMoves: number;
  readonly secondMoves: number;
  readonly firstFailures: number;
  readonly secondFailures: number;
  /** Of the scores or of the moves, by the comparison's measure. `null` if the first's total is 0. */
  readonly ratio: number | null;
  readonly interval: Interval | null;
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
}

export interface Pair {
  readonly name: string;
  readonly shape: string;
  readonly first: { readonly score: number; readonly moves: number | null };
  readonly second: Pair["first"];
}

export interface Comparison extends Tally {
  readonly first: string;
  readonly second: string;
  readonly measure: Measure;
  /** The boards on which greedy supplied all or much of the answer. */
  readonly firstFallbacks: number;
  readonly secondFallbacks: number;
  readonly verdict: "better" | "worse" | "no detectable difference";
  /** Cases that only one side has, which count for nothing. */
  readonly unpaired: number;
  readonly shapes: readonly (Tally & { readonly shape: string })[];
  /** Shapes of like difficulty together, which have enough boards for an interval. */
  readonly bands: readonly (Tally & { readonly band: string })[];
  /** From the greatest loss to the greatest win. */
  readonly pairs: readonly Pair[];
}

export function compare(first: Side, second: Side): Comparison {
  const rows = align([first, second]);
  if (rows.length === 0) throw new UsageError(`${first.label} and ${second.label} have no board in common`);
  const measure = measureOf(rows.map(([record]) => record));
  const tallyOfRows = (some: readonly Case[][]): Tally => tallyOf(some.map(pairOf), measure);
  const tally = tallyOfRows(rows);
  return {
    first: first.label,
    second: second.label,
    measure,
    ...tally,
    firstFallbacks: rows.filter(([record]) => record.fallback).length,
    secondFallbacks: rows.filter(([, record]) => record.fallback).length,
    verdict: verdictOf(tally, measure),
    unpaired: first.cases.length + second.cases.length - 2 * rows.length,
    shapes: groupBy(rows, ([record]) => shapeOf(record)).map(([shape, same]) => ({ shape, ...tallyOfRows(same) })),
    bands: groupBy(rows, ([record]) => bandOf(record)).map(([band, same]) => ({ band, ...tallyOfRows(same) })),
    pairs: rows.map(pairOf).sort((a, b) => gainOf(a, measure) - gainOf(b, measure)),
  };
}

/** Each solver of a run against the baseline that ran beside it. */
export function baselineComparisons(cases: readonly Case[]): Comparison[] {
  const sides = groupBy(cases, ({ solver }) => solver).map(([label, own]) => ({ label, cases: own }));
  return sides.flatMap((side) => {
    const wanted = side.cases.findLast(({ baseline }) => baseline !== undefined)?.baseline;
    const baseline = sides.find(({ label }) => label === wanted);
    return baseline && align([baseline, side]).length > 0 ? [compare(baseline, side)] : [];
  });
}

/** Above 0 if the second did better. By moves, a failure is longer than any answer. */
export function gainOf({ first, second }: Pair, measure: Measure): number {
  if (measure === "score") return second.score - first.score;
  return (first.moves ?? Number.MAX_SAFE_INTEGER) - (second.moves ?? Number.MAX_SAFE_INTEGER);
}

export function pairOf([first, second]: readonly Case[]): Pair {
  const resultOf = ({ score, moves }: Case): Pair["first"] => ({ score, moves: moves ?? null });
  return { name: first.name, shape: shapeOf(first), first: resultOf(first), second: resultOf(second) };
}

export function tallyOf(pairs: readonly Pair[], measure: Measure): Tally {
  const solved = pairs.filter(({ first, second }) => first.moves !== null && second.moves !== null);
  const [first, second] = (["first", "second"] as const).map((side) => ({
    score: pairs.map((pair) => pair[side].score),
    moves: solved.map((pair) => pair[side].moves ?? 0),
    failures: pairs.filter((pair) => pair[side].moves === null).length,
  }));
  const [wins, losses, ties] = [1, -1, 0].map(
    (sign) => pairs.filter((pair) => Math.sign(gainOf(pair, measure)) === sign).length,
  );
  return {
    boards: pairs.length,
    firstScore: sum(first.score),
    secondScore: sum(second.score),
    firstMoves: sum(first.moves),
    secondMoves: sum(second.moves),
    firstFailures: first.failures,
    secondFailures: second.failures,
    ratio: sum(first[measure]) ? sum(second[measure]) / sum(first[measure]) : null,
    interval: ratioInterval(first[measure], second[measure]),
    wins,
    losses,
    ties,
  };
}

export function verdictOf(tally: Tally, measure: Measure): Comparison["verdict"] {
  const { wins, losses, interval, firstScore, firstFailures, secondFailures } = tally;
  if (wins + losses < FEWEST_DIFFERING) return "no detectable difference";
  const [above, below] = [interval && interval[0] > 1, interval && interval[1] < 1];
  if (measure === "score") return firstScore === 0 || above ? "better" : below ? "worse" : "no detectable difference";
  // The ratio of moves leaves failures out. They decide by a sign test, and else they veto a verdict against them.
  const saved = firstFailures - secondFailures;
  const decisive = Math.abs(saved) >= Math.max(FEWEST_DIFFERING, 2 * Math.sqrt(firstFailures + secondFailures));
  if (decisive) return saved > 0 ? "better" : "worse";
  return below && saved >= 0 ? "better" : above && saved <= 0 ? "worse" : "no detectable difference";
}

function bandOf(record: Case): string {
  const { height, width } = boardOf(record);
  if (height * width <= SMALL_CELLS) return `${SMALL_CELLS} cells or fewer`;
  const band = BAND_ENDS.findIndex((end) => Math.min(height, width) <= end);
  if (band < 0) return `shorter side over ${BAND_ENDS.at(-1)}`;
  return `shorter side ${(BAND_ENDS[band - 1] ?? 1) + 1} to ${BAND_ENDS[band]}`;
}
