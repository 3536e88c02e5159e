import { printable } from "@slidewise/cli-common/terminal";
import { groupBy, most, sum } from "./collections.ts";
import { describeSettings } from "./format.ts";
import type { SolverSummary, Summary, Totals } from "./summary.ts";
import { grouped, rowsOf, textTable } from "./tables.ts";

export function summaryText(summary: Summary): string {
  const { solvers, settings, planned, measure } = summary;
  const done = sum(solvers.map(({ cases }) => cases));
  if (done === 0) return "No cases.";
  const lines = (of: (solver: SolverSummary) => string[]): string => solvers.flatMap(of).map(printable).join("\n");
  const worstBy = measure === "score" ? "score" : "moves over the reference length or the lower bound";
  // The main table comes last, where a terminal leaves it in view.
  const sections = [
    ["Mean moves by shape", shapeTable(summary)],
    [`Worst cases, by ${worstBy}`, worstTable(summary)],
    ["Failures", lines(failureLines)],
    ["Members that threw or answered wrongly", lines(memberLines)],
    ["Against the reference lengths", referenceTable(summary)],
    [`Totals, with ${printable(describeSettings(settings))}`, totalsTable(summary)],
  ];
  return [
    ...sections.map(([title, body]) => body && `${title}\n${body}`),
    lines(remarks),
    summary.doubts.map(printable).join("\n"),
    done < planned && `Incomplete: ${done} of ${planned} cases.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function failureLines({ solver, failed }: SolverSummary): string[] {
  return failed.map(({ name, kind, message }) => `${solver} on ${name}: ${kind}: ${message}`);
}

function memberLines({ solver, memberErrors }: SolverSummary): string[] {
  return memberErrors.map(({ strategy, error, names }) => {
    const others = names.length > 1 ? ` and ${names.length - 1} more` : "";
    return `${strategy} in ${solver}, on ${names[0]}${others}: ${error}`;
  });
}

function remarks({ solver, fallbacks, tablesAtHand, cases, sources }: SolverSummary): string[] {
  return [
    fallbacks > 0 && `${solver} fell back on ${fallbacks} of ${cases}: all or much of those answers is greedy's.`,
    tablesNote(solver, { tablesAtHand, cases }),
    sources.length > 1 && `The cases of ${solver} come from ${sources.length} versions of its code.`,
  ].filter((remark) => typeof remark === "string");
}

export function tablesNote(solver: string, totals: Pick<Totals, "tablesAtHand" | "cases">): string | undefined {
  const { tablesAtHand, cases } = totals;
  return tablesAtHand > 0 ? `${solver} had pattern tables at hand on ${tablesAtHand} of ${cases}.` : undefined;
}

function totalsTable({ solvers, measure }: Summary): string {
  const records = solvers.map(({ solver, cases, score, moves, meanMoves, lowerBound, ...rest }) => ({
    strategy: solver,
    cases,
    ...(measure === "score" && { score: grouped(score), "mean score": grouped(score / cases) }),
    moves: grouped(moves),
    ...(measure === "moves" && { "mean moves": meanMoves?.toFixed(2) ?? null }),
    "over bound": lowerBound ? (moves / lowerBound).toFixed(3) : null,
    proved: lowerBound === null ? null : rest.proved,
    "slowest s": rest.slowestSeconds.toFixed(2),
    "peak MiB": rest.peakMiB,
    failures: rest.failures,
    fallbacks: rest.fallbacks,
  }));
  return textTable(rowsOf(records));
}

function referenceTable({ solvers, measure }: Summary): string {
  const records = solvers.flatMap(({ solver, reference }) => {
    if (!reference) return [];
    const { cases, moves, excess, matched, scoreRatio } = reference;
    return {
      strategy: solver,
      cases,
      moves: grouped(moves + excess),
      reference: grouped(moves),
      excess: grouped(excess),
      "excess %": moves ? ((100 * excess) / moves).toFixed(2) : null,
      "no longer": matched,
      ...(measure === "score" && { "score ratio": scoreRatio.toFixed(4) }),
    };
  });
  return records.length > 0 ? textTable(rowsOf(records)) : "";
}

function shapeTable({ solvers }: Summary): string {
  const cells = solvers.flatMap(({ solver, shapes }) => shapes.map((totals) => ({ solver, ...totals })));
  const rows = groupBy(cells, ({ shape }) => shape).map(([shape, same]) => [
    shape,
    most(same.map(({ cases }) => cases)),
    ...solvers.map(({ solver }) => {
      const own = same.find((cell) => cell.solver === solver);
      if (!own) return null;
      const mean = own.meanMoves?.toFixed(1) ?? "";
      const notes = [own.failures && `${own.failures} failed`, own.fallbacks && `${own.fallbacks} fell back`];
      return notes.some(Boolean) ? `${mean} (${notes.filter(Boolean).join(", ")})`.trim() : mean;
    }),
  ]);
  return textTable([["shape", "boards", ...solvers.map(({ solver }) => solver)], ...rows]);
}

function worstTable({ solvers, measure }: Summary): string {
  const records = solvers.flatMap(({ solver, worst }) =>
    worst.map(({ name, shape, moves, score }) => ({
      strategy: solver,
      case: name,
      shape,
      moves: moves ?? "failed",
      ...(measure === "score" && { score: grouped(score) }),
    })),
  );
  return textTable(rowsOf(records), 3);
}
