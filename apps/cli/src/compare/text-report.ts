import { grouped } from "../run/summary-text.ts";
import { printable, table } from "../terminal.ts";
import { type Comparison, FEWEST_DIFFERING, gainOf, type Pair } from "./comparison.ts";

const LOSSES_LISTED = 5;

export const PAIR_HEADINGS = ["case", "shape", "first moves", "second moves", "score change"];

export function pairRow(pair: Pair): (string | number)[] {
  const gain = gainOf(pair);
  return [
    pair.name,
    pair.shape,
    pair.first.moves ?? "failed",
    pair.second.moves ?? "failed",
    `${gain > 0 ? "+" : ""}${grouped(gain)}`,
  ];
}

export function verdictSentence({ verdict, wins, losses }: Comparison): string {
  if (verdict !== "no detectable difference") return `The second is ${verdict}.`;
  const differing = wins + losses;
  if (differing === 0) return "There is no detectable difference: every board ties.";
  const why =
    differing < FEWEST_DIFFERING ? `a verdict needs ${FEWEST_DIFFERING} boards that differ` : "the interval includes 1";
  return `There is no detectable difference: ${why}.`;
}

/** The figures of a comparison, each under its name. */
export function facts(comparison: Comparison): [string, string][] {
  const { first, second, firstScore, secondScore, boards, unpaired, ratio, interval, wins, losses, ties } = comparison;
  const range = interval ? `95% interval ${interval[0].toFixed(4)} to ${interval[1].toFixed(4)}` : "no interval";
  return [
    ["First", `${first}, score ${grouped(firstScore)}`],
    ["Second", `${second}, score ${grouped(secondScore)}`],
    ["Boards", `${boards} paired${unpaired ? `, ${unpaired} left out because only one run has them` : ""}`],
    ["Score ratio", ratio === null ? "none, as the first scored 0" : `${ratio.toFixed(4)} second over first, ${range}`],
    ["The second's", `wins ${wins}, losses ${losses}, ties ${ties}`],
  ];
}

export function textReport(comparison: Comparison): string {
  const losses = comparison.pairs.slice(0, Math.min(LOSSES_LISTED, comparison.losses)).map(pairRow);
  const sections = [
    facts(comparison)
      .map(([name, value]) => `${name.padEnd(14)}${printable(value)}`)
      .join("\n"),
    losses.length > 0 && `Greatest losses\n${table([PAIR_HEADINGS, ...losses], 2)}`,
    verdictSentence(comparison),
  ];
  return sections.filter(Boolean).join("\n\n");
}
