import { UsageError } from "@slidewise/cli-common/errors";
import { distinct, groupBy, most, sum } from "./collections.ts";
import { type Case, describeSettings, keyOf, type Run, withoutRepeats } from "./format.ts";

export interface NamedRun extends Run {
  readonly path: string;
}

/** What to do where two runs hold different attempts at one case. */
export type Keep = "first" | "both";

export const lineKey = (record: Case): string => JSON.stringify(record);

/** Copies of a case count once. Throws a `UsageError` for other settings, or for two attempts without `keep`. */
export function merge(runs: readonly NamedRun[], keep?: Keep): Run {
  const settings = runs.map(({ header }) => describeSettings(header.settings));
  const odd = settings.findIndex((words) => words !== settings[0]);
  if (odd >= 0) {
    throw new UsageError(`${runs[0].path} was run with ${settings[0]}, but ${runs[odd].path} with ${settings[odd]}`);
  }
  const clashes = clashesOf(runs);
  if (clashes.length > 0 && !keep) {
    const { record, paths } = clashes[0];
    const more = clashes.length > 1 ? `, and at ${clashes.length - 1} more` : "";
    throw new UsageError(
      `${paths.join(" and ")} hold different attempts of ${record.solver} at ${record.name}${more}: ` +
        'add --keep both or --keep first, or use "slidewise compare"',
    );
  }
  const parts = keep === "both" ? runs.map((run) => setApart(run, clashes)) : runs;
  const cases = withoutRepeats(parts.flatMap((run) => run.cases));
  const sources = distinct(runs.map(({ header }) => header.source));
  const header = {
    ...runs.reduce((newest, run) => (run.header.version > newest.header.version ? run : newest)).header,
    shard: undefined,
    planned: cases.length + sum(lineagesOf(parts).map(undoneIn)),
    source: sources.length === 1 ? sources[0] : undefined,
  };
  return { header, cases };
}

export function missingShards(runs: readonly Run[]): string[] {
  const shards = runs.flatMap(({ header }) => header.shard ?? []);
  if (shards.length < runs.length) return [];
  const present = new Set(runs.map(shardOf));
  const { count } = shards[0];
  return Array.from({ length: count }, (_, index) => `${index + 1}/${count}`).filter((name) => !present.has(name));
}

function shardOf({ header: { shard } }: Run): string {
  return shard ? `${shard.index}/${shard.count}` : "";
}

interface Clash {
  readonly record: Case;
  readonly paths: readonly string[];
}

function clashesOf(runs: readonly NamedRun[]): Clash[] {
  const firsts = new Map<string, { record: Case; path: string }>();
  return runs.flatMap(({ path, cases }) =>
    cases.flatMap((record) => {
      const first = firsts.get(keyOf(record)) ?? { record, path };
      firsts.set(keyOf(record), first);
      return lineKey(first.record) === lineKey(record) ? [] : [{ record, paths: [first.path, path] }];
    }),
  );
}

/** A solver that clashes takes the name of its run. */
function setApart({ path, header, cases }: NamedRun, clashes: readonly Clash[]): Run {
  const clashing = new Set(clashes.filter(({ paths }) => paths.includes(path)).map(({ record }) => record.solver));
  const renamed = (solver: string): string => (clashing.has(solver) ? `${solver} in ${path}` : solver);
  return {
    header,
    cases: cases.map((record) => ({
      ...record,
      solver: renamed(record.solver),
      ...(record.baseline !== undefined && { baseline: renamed(record.baseline) }),
    })),
  };
}

/** Groups the runs that follow one plan: copies of one another, however cut or continued, and repeats of a command. */
function lineagesOf(runs: readonly Run[]): Run[][] {
  const planOf = (run: Run): string => `${shardOf(run)} of ${run.header.planned}`;
  const marksOf = (run: Run): string[] => run.cases.flatMap((record) => [lineKey(record), planOf(run) + keyOf(record)]);
  let lineages: { runs: Run[]; marks: Set<string> }[] = [];
  // A run with no case has only its header to be known by, so it comes last.
  for (const run of runs.toSorted((a, b) => b.cases.length - a.cases.length)) {
    const marks = marksOf(run);
    const kin = lineages.filter((lineage) =>
      marks.length > 0 ? marks.some((mark) => lineage.marks.has(mark)) : lineage.marks.has(planOf(run)),
    );
    const joined = {
      runs: [run, ...kin.flatMap((lineage) => lineage.runs)],
      marks: new Set([planOf(run), ...marks, ...kin.flatMap((lineage) => [...lineage.marks])]),
    };
    lineages = [...lineages.filter((lineage) => !kin.includes(lineage)), joined];
  }
  return lineages.map((lineage) => lineage.runs);
}

function undoneIn(lineage: readonly Run[]): number {
  const largest = (runs: readonly Run[]): number => most(runs.map(({ header }) => header.planned));
  const shards = groupBy(lineage, shardOf).filter(([shard]) => shard);
  const planned = Math.max(largest(lineage), sum(shards.map(([, copies]) => largest(copies))));
  return Math.max(0, planned - withoutRepeats(lineage.flatMap(({ cases }) => cases)).length);
}
