import { warn } from "@slidewise/cli-common/errors";
import { print } from "@slidewise/cli-common/output";
import { baselineComparisons } from "../compare/comparison.ts";
import { textReport } from "../compare/text-report.ts";
import type { Run } from "./format.ts";
import type { TableFlags } from "./options.ts";
import { caseRecords, totalRecords } from "./records.ts";
import { summarise } from "./summary.ts";
import { summaryText } from "./summary-text.ts";
import { csvTable, rowsOf, textTable } from "./tables.ts";

export function printRun(run: Run, { json, csv, totals, perBoard }: TableFlags): void {
  const summary = summarise(run);
  const boards = perBoard || csv ? caseRecords(run.cases, summary.measure) : undefined;
  const comparisons = baselineComparisons(run.cases);
  if (csv || json) for (const doubt of summary.doubts) warn(doubt);
  if (csv) {
    print(csvTable(rowsOf(totals ? totalRecords(summary) : (boards ?? []))));
  } else if (json) {
    print(`${JSON.stringify({ ...summary, ...(comparisons.length > 0 && { comparisons }), boards }, null, 2)}\n`);
  } else {
    const sections = [
      boards?.length && `Every board\n${textTable(rowsOf(boards), 5)}`,
      summaryText(summary),
      ...comparisons.map(textReport),
    ];
    print(`${sections.filter(Boolean).join("\n\n")}\n`);
  }
}
