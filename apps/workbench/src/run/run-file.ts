import fs from "node:fs";
import { dirname } from "node:path";
import { EXIT, fileError, onFile, UsageError, warn } from "@slidewise/cli-common/errors";
import { writeWhole } from "@slidewise/cli-common/write-whole";
import { type Case, describeSettings, type Header, type Run, type Settings } from "./format.ts";
import { readRun } from "./read-run.ts";

/** A lock that has not been touched for this long is a dead process's. */
const STALE_MS = 5000;
/** Long enough for the lock of a process that was killed just now to go stale. */
const RETRIES = { retries: 14, factor: 1, minTimeout: 500 };

const lineOf = (record: Header | Case): string => `${JSON.stringify(record)}\n`;

/** Replaces the file in one step, so that a kill leaves the old run or the new. */
export function writeRun(path: string, { header, cases }: Run): void {
  writeWhole(path, [header, ...cases].map(lineOf).join(""));
}

/** Adds the whole line or none of it. */
export function appendCase(path: string, record: Case): void {
  onFile("write", path, () => {
    const { size } = fs.statSync(path);
    try {
      fs.appendFileSync(path, lineOf(record));
    } catch (error) {
      if (fs.statSync(path).size > size) fs.truncateSync(path, size);
      throw error;
    }
  });
}

/**
 * Keeps other processes from writing `path` until this one ends, and returns the run that is there already, if any.
 * Refuses a file that is not a run of these settings.
 */
export async function claimRun(path: string, settings: Settings): Promise<Run | undefined> {
  try {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) throw new UsageError(`${path} is not a file: --out names one, like runs/a.jsonl`);
    fs.mkdirSync(dirname(path), { recursive: true });
    await lockFile(path, stats ? fs.realpathSync(path) : path);
    if (!fs.statSync(path, { throwIfNoEntry: false })?.size) return undefined;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw fileError("write", path, error);
    throw new UsageError(`another process is writing ${path}: give each its own --out`);
  }
  const run = readRun(path);
  const [saved, asked] = [run.header.settings, settings].map(describeSettings);
  if (saved !== asked) throw new UsageError(`${path} was run with ${saved}, not ${asked}: choose another --out`);
  return run;
}

async function lockFile(path: string, target: string): Promise<void> {
  const { lock, unlockSync } = (await import("proper-lockfile")).default;
  // The library would end the process on this signal, where the failed write should name its cause.
  process.on("SIGXFSZ", () => {});
  // A killed writer of version 1 leaves a plain file named `.lock`, which the library could not take over.
  const where = { lockfilePath: `${target}.writing`, realpath: false };
  const unlock = (): void => unlockSync(target, where);
  await lock(target, {
    ...where,
    stale: STALE_MS,
    retries: RETRIES,
    onCompromised: () => {
      warn(`the lock on ${path} was removed or taken over, so this process stops`);
      process.off("exit", unlock).exit(EXIT.badInput);
    },
  });
  // The library's own exit hook is lost when write-file-atomic removes its hook.
  process.prependListener("exit", unlock);
}
