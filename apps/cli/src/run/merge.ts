import { UsageError } from "../errors.ts";
import { describeSettings, type Run, withoutRepeats } from "./format.ts";
import { readRun } from "./read-run.ts";
import { lockRun, savedCases, writeRun } from "./run-file.ts";
import { sum } from "./summary.ts";
import { printSummary } from "./summary-text.ts";

export function mergeCommand(paths: string[], { out, json }: { readonly out?: string; readonly json?: boolean }): void {
  const runs = paths.map(readRun);
  const settings = runs.map(({ header }) => describeSettings(header.settings));
  const odd = settings.findIndex((words) => words !== settings[0]);
  if (odd >= 0)
    throw new UsageError(`${paths[0]} was run with ${settings[0]}, but ${paths[odd]} with ${settings[odd]}`);
  const missing = missingShards(runs);
  if (missing.length > 0) console.error(`slidewise: shards that are missing: ${missing.join(", ")}`);

  const merged = merge(runs);
  const repeats = sum(runs.map(({ cases }) => cases.length)) - merged.cases.length;
  if (repeats > 0) console.error(`slidewise: ${repeats} of the cases came twice, and the first of each counts`);
  if (out !== undefined) {
    lockRun(out);
    const saved = savedCases(out, merged.header);
    const kept = new Set(merged.cases.map((record) => JSON.stringify(record)));
    if (saved.some((record) => !kept.has(JSON.stringify(record)))) {
      throw new UsageError(
        `${out} holds cases that the merge would lose: list it first among the runs, or choose another --out`,
      );
    }
    writeRun(out, merged);
  }
  printSummary(merged, json);
}

function merge(runs: readonly Run[]): Run {
  const cases = withoutRepeats(runs.flatMap((run) => run.cases));
  const undone = sum(runs.map((run) => Math.max(0, run.header.planned - run.cases.length)));
  return { header: { ...runs[0].header, shard: undefined, planned: cases.length + undone }, cases };
}

function missingShards(runs: readonly Run[]): string[] {
  const shards = runs.flatMap(({ header }) => header.shard ?? []);
  if (shards.length < runs.length) return [];
  const present = new Set(shards.map(({ index, count }) => `${index}/${count}`));
  const { count } = shards[0];
  return Array.from({ length: count }, (_, index) => `${index + 1}/${count}`).filter((name) => !present.has(name));
}
