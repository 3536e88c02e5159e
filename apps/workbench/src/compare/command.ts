import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { onFile, UsageError, warn } from "@slidewise/cli-common/errors";
import { print } from "@slidewise/cli-common/output";
import { writeWhole } from "@slidewise/cli-common/write-whole";
import { GOAL_NAMES, metricOf } from "@slidewise/core";
import { distinct } from "../run/collections.ts";
import { describeSettings, type Settings } from "../run/format.ts";
import type { NamedRun } from "../run/merge.ts";
import type { TableFlags } from "../run/options.ts";
import { holdsRun, readRun } from "../run/read-run.ts";
import { tablesNote } from "../run/summary-text.ts";
import { csvTable, rowsOf, textTable } from "../run/tables.ts";
import { type Comparison, compare } from "./comparison.ts";
import { htmlReport } from "./html-report.ts";
import { type PairingFlags, pairingOf } from "./pairing.ts";
import { boardRecords, type Ranking, rank, standingRecords } from "./ranking.ts";
import { rankingRows, rankingTitle, textReport } from "./text-report.ts";

export interface CompareFlags extends TableFlags, PairingFlags {}

export function compareCommand(paths: string[], flags: CompareFlags): void {
  const runs = paths.map((path) => ({ path, ...readRun(path) }));
  assertSameRules(runs);
  const { sides, pairs } = pairingOf(runs, flags);
  const comparisons = pairs.map(([first, second]) => compare(first, second));
  const ranking = rank(sides);
  if (!ranking && (pairs.length === 0 || flags.csv || flags.perBoard)) {
    throw new UsageError(`no board is common to ${sides.map(({ label }) => label).join(", ")}: choose with --solver`);
  }
  const settings = runs.map(({ header }) => describeSettings(header.settings));
  const notes = [
    ...(distinct(settings).length > 1 ? runs.map(({ path }, at) => `${path} ran with ${settings[at]}.`) : []),
    ...(ranking?.standings.flatMap((standing) => tablesNote(standing.label, standing) ?? []) ?? []),
    ...(ranking?.doubts ?? []),
  ];
  for (const note of notes) warn(note);
  if (flags.html !== undefined) writeReport(flags.html, htmlReport(comparisons, notes, ranking));
  print(outputOf(comparisons, ranking, flags));
}

/** Moves of another metric, or to another goal, answer another question. */
function assertSameRules(runs: readonly NamedRun[]): void {
  const rulesOf = (settings: Settings): string =>
    `--metric ${metricOf(settings)} --goal ${settings.goal ?? GOAL_NAMES[0]}`;
  const rules = runs.map(({ header }) => rulesOf(header.settings));
  const odd = rules.findIndex((words) => words !== rules[0]);
  if (odd < 0) return;
  throw new UsageError(
    `runs of different rules cannot be compared: ${runs[0].path} has ${rules[0]}, and ${runs[odd].path} has ${rules[odd]}`,
  );
}

function outputOf(comparisons: readonly Comparison[], ranking: Ranking | undefined, flags: TableFlags): string {
  if (ranking && flags.csv) return csvTable(rowsOf(flags.totals ? standingRecords(ranking) : boardRecords(ranking)));
  const boards = ranking && flags.perBoard ? boardRecords(ranking) : undefined;
  if (flags.json) {
    const json = { version: 1, measure: ranking?.measure, comparisons, ranking: ranking?.standings ?? [], boards };
    return `${JSON.stringify(json, null, 2)}\n`;
  }
  // A ranking of one pair would only repeat its comparison.
  const ranks = ranking && (comparisons.length === 0 || ranking.standings.length > 2);
  const sections = [
    boards && `Every board\n${textTable(rowsOf(boards), 4)}`,
    ...comparisons.map(textReport),
    ranks && `${rankingTitle(ranking)}\n${textTable(rankingRows(ranking), 2)}`,
  ];
  return `${sections.filter(Boolean).join("\n\n\n")}\n`;
}

function writeReport(path: string, html: string): void {
  onFile("write", path, () => {
    if (holdsRun(path)) throw new UsageError(`${path} is a run: choose another --html`);
    mkdirSync(dirname(path), { recursive: true });
  });
  writeWhole(path, html);
  console.error(`Wrote ${path}`);
}
