import { printable } from "@slidewise/cli-common/terminal";
import type { Measure } from "../run/cases.ts";
import { type Cell, grouped, type Rows, rowsOf, textTable } from "../run/tables.ts";
import { type Comparison, FEWEST_DIFFERING, gainOf, type Interval, type Pair } from "./comparison.ts";
import type { Ranking } from "./ranking.ts";

const LOSSES_LISTED = 5;

const signed = (value: number): string => `${value > 0 ? "+" : ""}${grouped(value)}`;
const span = (interval: Interval | null): string | null => interval?.map((end) => end.toFixed(4)).join(" to ") ?? null;

export function pairRows(pairs: readonly Pair[], measure: Measure): Rows {
  const change = ({ first, second }: Pair): Cell =>
    first.moves === null || second.moves === null ? null : signed(second.moves - first.moves);
  return rowsOf(
    pairs.map((pair) => ({
      case: pair.name,
      shape: pair.shape,
      "first moves": pair.first.moves ?? "failed",
      "second moves": pair.second.moves ?? "failed",
      [`${measure} change`]: measure === "score" ? signed(gainOf(pair, measure)) : change(pair),
    })),
  );
}

export function bandRows({ bands, measure }: Comparison): Rows {
  return rowsOf(
    bands.map(({ band, boards, firstMoves, secondMoves, ratio, interval }) => ({
      shapes: band,
      boards,
      "first moves": grouped(firstMoves),
      "second moves": grouped(secondMoves),
      [`${measure} ratio`]: ratio?.toFixed(4) ?? null,
      "95% interval": span(interval),
    })),
  );
}

export function verdictSentence({ verdict, wins, losses, interval }: Comparison): string {
  if (verdict !== "no detectable difference") return `The second is ${verdict}.`;
  const none = "There is no detectable difference";
  if (wins + losses === 0) return `${none}: every board ties.`;
  if (wins + losses < FEWEST_DIFFERING) return `${none}: a verdict needs ${FEWEST_DIFFERING} boards that differ.`;
  if (interval && interval[0] <= 1 && interval[1] >= 1) return `${none}: the interval includes 1.`;
  return `${none}: the failures leave it open.`;
}

/** The figures of a comparison, each under its name. */
export function facts(comparison: Comparison): [string, string][] {
  const { measure, boards, unpaired, ratio, interval, wins, losses, ties } = comparison;
  const totals = (side: "first" | "second"): string => {
    const failures = comparison[`${side}Failures`];
    const score = measure === "score" ? `, score ${grouped(comparison[`${side}Score`])}` : "";
    const failed = failures > 0 ? `, ${failures} failed` : "";
    const fallbacks = comparison[`${side}Fallbacks`];
    const fellBack = fallbacks > 0 ? `, ${fallbacks} fell back to greedy` : "";
    return `${comparison[side]}${score}, ${grouped(comparison[`${side}Moves`])} moves${failed}${fellBack}`;
  };
  const range = interval ? `95% interval ${span(interval)}` : "no interval";
  return [
    ["First", totals("first")],
    ["Second", totals("second")],
    ["Boards", `${boards} paired${unpaired ? `, ${unpaired} left out because only one run has them` : ""}`],
    [
      measure === "score" ? "Score ratio" : "Moves ratio",
      ratio === null ? "none, as the first's total is 0" : `${ratio.toFixed(4)} second over first, ${range}`,
    ],
    ["The second's", `wins ${wins}, losses ${losses}, ties ${ties}`],
  ];
}

export function textReport(comparison: Comparison): string {
  const losses = comparison.pairs.slice(0, Math.min(LOSSES_LISTED, comparison.losses));
  const sections = [
    facts(comparison)
      .map(([name, value]) => `${name.padEnd(14)}${printable(value)}`)
      .join("\n"),
    comparison.bands.length > 1 && textTable(bandRows(comparison)),
    losses.length > 0 && `Greatest losses\n${textTable(pairRows(losses, comparison.measure), 2)}`,
    verdictSentence(comparison),
  ];
  return sections.filter(Boolean).join("\n\n");
}

export function rankingTitle({ measure, rows, unpaired }: Ranking): string {
  const boards = `${rows.length} ${rows.length === 1 ? "board" : "boards"}`;
  return `Ranking by ${measure}, on the ${boards} that all have${unpaired ? ` (${unpaired} other cases left out)` : ""}`;
}

export function rankingRows({ standings, measure }: Ranking): Rows {
  return rowsOf(
    standings.map(({ label, score, meanMoves, ratio, interval, meanSeconds, failures, fallbacks, verdict }, index) => ({
      rank: index + 1,
      solver: label,
      ...(measure === "score" && { score: grouped(score) }),
      "mean moves": meanMoves?.toFixed(2) ?? null,
      [`${measure} ratio`]: ratio?.toFixed(4) ?? null,
      "95% interval": index === 0 ? null : span(interval),
      "mean s": meanSeconds?.toFixed(2) ?? null,
      failures,
      fallbacks,
      "against rank 1": index === 0 ? null : verdict,
    })),
  );
}
