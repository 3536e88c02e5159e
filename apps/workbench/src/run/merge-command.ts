import { UsageError, warn } from "@slidewise/cli-common/errors";
import { type Keep, lineKey, merge, missingShards } from "./merge.ts";
import type { TableFlags } from "./options.ts";
import { printRun } from "./print-run.ts";
import { readRun } from "./read-run.ts";
import { claimRun, writeRun } from "./run-file.ts";

export interface MergeFlags extends TableFlags {
  readonly out?: string;
  readonly keep?: Keep;
}

export async function mergeCommand(paths: string[], flags: MergeFlags): Promise<void> {
  const { out, keep } = flags;
  const runs = paths.map((path) => ({ path, ...readRun(path) }));
  const merged = merge(runs, keep);
  const missing = missingShards(runs);
  if (missing.length > 0) warn(`shards that are missing: ${missing.join(", ")}`);
  if (out !== undefined) {
    const saved = await claimRun(out, merged.header.settings);
    const kept = new Set(merged.cases.map(lineKey));
    if (saved?.cases.some((record) => !kept.has(lineKey(record)))) {
      throw new UsageError(
        `${out} holds cases that the merge would lose: list it first among the runs, or choose another --out`,
      );
    }
    writeRun(out, merged);
  }
  printRun(merged, flags);
}
