import { printable, table } from "../terminal.ts";
import { describeSettings, type Run } from "./format.ts";
import { groupBy, type Summary, sum, summarise } from "./summary.ts";

export const grouped = (value: number): string => Math.round(value).toLocaleString("en");

export function printSummary(run: Run, json: boolean | undefined): void {
  const summary = summarise(run);
  console.log(json ? JSON.stringify(summary, null, 2) : summaryText(summary));
}

export function summaryText(summary: Summary): string {
  const { solvers, settings, planned } = summary;
  const done = sum(solvers.map(({ cases }) => cases));
  if (done === 0) return "No cases.";
  const failed = solvers.flatMap(({ solver, failed }) =>
    failed.map(({ name, kind, message }) => printable(`${solver} on ${name}: ${kind}: ${message}`)),
  );
  const fallbacks = solvers
    .filter(({ fallbacks }) => fallbacks > 0)
    .map(({ solver, fallbacks, cases }) =>
      printable(`${solver} had no answer of its own on ${fallbacks} of ${cases}: greedy's counts there.`),
    );
  // The main table comes last, where a terminal leaves it in view.
  const sections = [
    `Mean moves by shape\n${shapeTable(summary)}`,
    `Worst cases, by score\n${worstTable(summary)}`,
    failed.length > 0 && `Failures\n${failed.join("\n")}`,
    `Totals, with ${describeSettings(settings)}\n${totalsTable(summary)}`,
    fallbacks.join("\n"),
    done < planned && `Incomplete: ${done} of ${planned} cases.`,
  ];
  return sections.filter(Boolean).join("\n\n");
}

function totalsTable({ solvers }: Summary): string {
  return table([
    ["strategy", "cases", "score", "mean score", "moves", "slowest s", "peak MiB", "failures"],
    ...solvers.map(({ solver, cases, score, moves, slowestSeconds, peakMiB, failures }) => [
      solver,
      cases,
      grouped(score),
      grouped(score / cases),
      grouped(moves),
      slowestSeconds.toFixed(2),
      peakMiB ?? "-",
      failures,
    ]),
  ]);
}

function shapeTable({ solvers }: Summary): string {
  const cells = solvers.flatMap(({ solver, shapes }) => shapes.map((totals) => ({ solver, ...totals })));
  const rows = groupBy(cells, ({ shape }) => shape).map(([shape, same]) => [
    shape,
    Math.max(...same.map(({ cases }) => cases)),
    ...solvers.map(({ solver }) => {
      const own = same.find((cell) => cell.solver === solver);
      if (!own) return "-";
      const mean = own.cases > own.failures ? (own.moves / (own.cases - own.failures)).toFixed(1) : "";
      return own.failures ? `${mean} (${own.failures} failed)`.trim() : mean;
    }),
  ]);
  return table([["shape", "boards", ...solvers.map(({ solver }) => solver)], ...rows]);
}

function worstTable({ solvers }: Summary): string {
  const rows = solvers.flatMap(({ solver, worst }) =>
    worst.map(({ name, shape, moves, score }) => [solver, name, shape, moves ?? "failed", grouped(score)]),
  );
  return table([["strategy", "case", "shape", "moves", "score"], ...rows], 3);
}
