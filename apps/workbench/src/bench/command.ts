import { join } from "node:path";
import { usableCores } from "@slidewise/cli-common/cores";
import { exitCodeOf, interruption, warn } from "@slidewise/cli-common/errors";
import { SingleBar } from "cli-progress";
import { storedPuzzle } from "../run/cases.ts";
import { type Case, type Header, keyOf, RUN_FORMAT, RUN_VERSION, type Settings } from "../run/format.ts";
import type { TableFlags } from "../run/options.ts";
import { printRun } from "../run/print-run.ts";
import { appendCase, claimRun, writeRun } from "../run/run-file.ts";
import type { Task } from "./attempt.ts";
import { type BoardChoice, boardFilesAt, chooseBoards } from "./boards.ts";
import { runTasks, type Schedule } from "./judges.ts";
import { assertSameCode, withoutStale } from "./resume.ts";
import { settingsOf } from "./settings.ts";
import { type SolverFlags, solversOf } from "./solvers.ts";
import { hashOfBundle } from "./source.ts";

export interface BenchFlags extends BoardChoice, SolverFlags, TableFlags, Omit<Settings, "metric" | "goal"> {
  readonly jobs?: number;
  readonly out?: string;
  readonly allowOtherCode?: boolean;
}

export async function benchCommand(files: string[], flags: BenchFlags): Promise<void> {
  // 1. Plan board by board, so that every solver meets the same load and a part of a run is still paired.
  const { boards, firsts, faults } = await chooseBoards(files, flags);
  const settings = settingsOf(flags, [...firsts, ...boards]);
  const source = hashOfBundle(process.argv[1]);
  const solvers = await solversOf(flags, settings, source, firsts);
  const tasks = boards.flatMap((board) => solvers.map((solver) => ({ ...board, solver })));

  // 2. Keep what the file has already.
  const out = flags.out ?? join("runs", `${new Date().toISOString().replace(/[:.]/g, "-")}.jsonl`);
  const saved = await claimRun(out, settings);
  if (saved && !flags.allowOtherCode) assertSameCode(out, saved, solvers);
  const cases = saved ? withoutStale(out, saved, await boardFilesAt(files, flags, boards)) : [];
  const done = new Set(cases.map(keyOf));
  const isNew = ({ solver, name, board }: Task): boolean =>
    done.size < done.add(keyOf({ solver: solver.name, name, ...storedPuzzle(board) })).size;
  const pending = tasks.filter(isNew);
  const header: Header = {
    format: RUN_FORMAT,
    version: RUN_VERSION,
    settings,
    shard: flags.shard,
    planned: cases.length + pending.length,
    source: cases.length > 0 ? saved?.header.source : source,
  };
  writeRun(out, { header, cases });
  const resume = `To resume, repeat the command${flags.out ? "" : ` with --out ${out}`}.`;
  if (cases.length > 0) {
    console.error(`${out} has ${cases.length} cases already, which are kept. ${pending.length} to run.`);
  } else console.error(`Saving each case to ${out}. ${resume}`);

  // 3. Run the rest.
  const jobs = flags.jobs ?? Math.max(1, Math.floor(usableCores() / settings.threads));
  const signal = interruption("SIGHUP", "SIGQUIT");
  const save = (record: Case): void => {
    appendCase(out, record);
    cases.push(record);
  };
  try {
    await runWithProgress(pending, { settings, jobs, signal, save });
  } finally {
    if (cases.length < header.planned) {
      console.error(`Stopped with ${cases.length} of ${header.planned} cases saved. ${resume}`);
    }
  }
  if (signal.aborted) process.exit(signal.reason);

  // 4. Report.
  if (faults.length > 0) {
    warn(`${faults.length} of the listed boards could not be run, as reported above`);
    process.exitCode = exitCodeOf(faults[0]);
  }
  printRun({ header, cases }, flags);
}

async function runWithProgress(tasks: readonly Task[], schedule: Schedule): Promise<void> {
  if (tasks.length === 0) return;
  const format = "{bar} {value}/{total} cases, {failed} failed, {duration_formatted} gone, {eta_formatted} left";
  // Line wrapping stays on, so that a kill leaves the terminal as it was.
  const bar = new SingleBar({ format, barsize: 24, clearOnComplete: true, linewrap: true, etaBuffer: 50 });
  let failed = 0;
  bar.start(tasks.length, 0, { failed });
  const save = (record: Case): void => {
    schedule.save(record);
    if (record.failure) failed++;
    bar.increment({ failed });
  };
  await runTasks(tasks, { ...schedule, save }).finally(() => bar.stop());
}
