import { UsageError } from "../errors.ts";
import type { Case } from "../run/format.ts";
import { groupBy, shapeOf, sum } from "../run/summary.ts";
import { ratioInterval } from "./statistics.ts";

/** Below this, even a clean sweep has more than a 5% chance between equals. */
export const FEWEST_DIFFERING = 6;

/** One solver's cases in one run. */
export interface Side {
  readonly label: string;
  readonly cases: readonly Case[];
}

/** Everything is the second against the first: a ratio above 1 and a win both favour the second. */
export interface Tally {
  readonly boards: number;
  readonly firstScore: number;
  readonly secondScore: number;
  /** `null` if the first scored nothing. */
  readonly ratio: number | null;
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
  readonly interval: readonly [number, number] | null;
  readonly verdict: "better" | "worse" | "no detectable difference";
  /** Cases that only one side has, which count for nothing. */
  readonly unpaired: number;
  readonly shapes: readonly (Tally & { readonly shape: string })[];
  /** From the greatest loss to the greatest win. */
  readonly pairs: readonly Pair[];
}

export function compare(first: Side, second: Side): Comparison {
  const pairs = pairUp(first.cases, second.cases);
  if (pairs.length === 0) throw new UsageError(`${first.label} and ${second.label} have no board in common`);
  const tally = tallyOf(pairs);
  const interval = ratioInterval(
    pairs.map((pair) => pair.first.score),
    pairs.map((pair) => pair.second.score),
  );
  return {
    first: first.label,
    second: second.label,
    ...tally,
    interval,
    verdict: verdictOf(tally, interval),
    unpaired: first.cases.length + second.cases.length - 2 * pairs.length,
    shapes: groupBy(pairs, ({ shape }) => shape).map(([shape, same]) => ({ shape, ...tallyOf(same) })),
    pairs: pairs.sort((a, b) => gainOf(a) - gainOf(b)),
  };
}

export function gainOf({ first, second }: Pair): number {
  return second.score - first.score;
}

/** By the board itself, so that a seed pairs with the file it was written to. */
function pairUp(firsts: readonly Case[], seconds: readonly Case[]): Pair[] {
  const waiting = new Map(groupBy(seconds, ({ board }) => board));
  const resultOf = ({ score, moves }: Case): Pair["first"] => ({ score, moves: moves ?? null });
  return firsts.flatMap((first) => {
    const second = waiting.get(first.board)?.shift();
    return second
      ? [{ name: first.name, shape: shapeOf(first), first: resultOf(first), second: resultOf(second) }]
      : [];
  });
}

function tallyOf(pairs: readonly Pair[]): Tally {
  const firstScore = sum(pairs.map(({ first }) => first.score));
  const secondScore = sum(pairs.map(({ second }) => second.score));
  const [wins, losses, ties] = [1, -1, 0].map(
    (sign) => pairs.filter((pair) => Math.sign(gainOf(pair)) === sign).length,
  );
  return {
    boards: pairs.length,
    firstScore,
    secondScore,
    ratio: firstScore ? secondScore / firstScore : null,
    wins,
    losses,
    ties,
  };
}

function verdictOf({ wins, losses, firstScore }: Tally, interval: Comparison["interval"]): Comparison["verdict"] {
  if (wins + losses < FEWEST_DIFFERING) return "no detectable difference";
  if (firstScore === 0 || (interval && interval[0] > 1)) return "better";
  return interval && interval[1] < 1 ? "worse" : "no detectable difference";
}
