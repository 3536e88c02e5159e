import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileError, UsageError } from "../errors.ts";
import { describeSettings, type Run } from "../run/format.ts";
import { isRun, readRun } from "../run/read-run.ts";
import { compare, type Side } from "./comparison.ts";
import { htmlReport } from "./html-report.ts";
import { textReport } from "./text-report.ts";

export interface CompareFlags {
  readonly first?: string;
  readonly second?: string;
  readonly html?: string;
  readonly json?: boolean;
}

export function compareCommand(firstPath: string, secondPath: string, flags: CompareFlags): void {
  const [first, second] = [readRun(firstPath), readRun(secondPath)];
  const names = matchSolvers(solversOf(first, firstPath, flags.first), solversOf(second, secondPath, flags.second));
  const comparisons = names.map(([a, b]) => compare(sideOf(first, firstPath, a), sideOf(second, secondPath, b)));
  const [a, b] = [first, second].map(({ header }) => describeSettings(header.settings));
  const notes = a === b ? [] : [`the first ran with ${a}, and the second with ${b}`];
  for (const note of notes) console.error(`slidewise: ${note}`);
  if (flags.html !== undefined) writeReport(flags.html, htmlReport(comparisons, notes));
  console.log(
    flags.json ? JSON.stringify({ version: 1, comparisons }, null, 2) : comparisons.map(textReport).join("\n\n\n"),
  );
}

function solversOf({ cases }: Run, path: string, chosen: string | undefined): string[] {
  const all = [...new Set(cases.map(({ solver }) => solver))];
  if (all.length === 0) throw new UsageError(`${path} has no cases`);
  if (chosen === undefined) return all;
  if (all.includes(chosen)) return [chosen];
  throw new UsageError(`${path} has no cases of ${chosen}, only of ${all.join(", ")}`);
}

/** Solvers meet their namesakes. Failing that, a lone solver meets each of the others. */
function matchSolvers(firsts: string[], seconds: string[]): string[][] {
  const shared = firsts.filter((name) => seconds.includes(name));
  if (shared.length > 0) return shared.map((name) => [name, name]);
  if (firsts.length === 1 || seconds.length === 1) return firsts.flatMap((a) => seconds.map((b) => [a, b]));
  throw new UsageError(
    `the runs share no solver: choose --first from ${firsts.join(", ")} and --second from ${seconds.join(", ")}`,
  );
}

function sideOf({ cases }: Run, path: string, solver: string): Side {
  return { label: `${solver} in ${path}`, cases: cases.filter((record) => record.solver === solver) };
}

function writeReport(path: string, html: string): void {
  try {
    if (existsSync(path) && isRun(readFileSync(path, "utf8")))
      throw new UsageError(`${path} is a run: choose another --html`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, html);
  } catch (error) {
    throw fileError("write", path, error);
  }
  console.error(`Wrote ${path}`);
}
