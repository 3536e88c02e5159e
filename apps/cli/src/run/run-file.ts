import fs from "node:fs";
import { dirname } from "node:path";
import { fileError, UsageError } from "../errors.ts";
import { type Case, describeSettings, type Header, type Run } from "./format.ts";
import { readRun } from "./read-run.ts";

const lineOf = (record: Header | Case): string => `${JSON.stringify(record)}\n`;

/** Replaces the file in one step, so that a kill leaves the old run or the new. */
export function writeRun(path: string, { header, cases }: Run): void {
  const scratch = `${path}.${process.pid}.tmp`;
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(scratch, [header, ...cases].map(lineOf).join(""), { flush: true });
    fs.renameSync(scratch, path);
  } catch (error) {
    throw fileError("write", path, error);
  }
}

export function appendCase(path: string, record: Case): void {
  try {
    fs.appendFileSync(path, lineOf(record));
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** The cases already saved at `path`, if it exists. Refuses a file that is not a run of the same settings. */
export function savedCases(path: string, { settings }: Header): readonly Case[] {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new UsageError(`${path} is not a file: --out names one, like runs/a.jsonl`);
  if (!stats?.size) return [];
  const { header, cases } = readRun(path);
  const [saved, asked] = [header.settings, settings].map(describeSettings);
  if (saved !== asked) throw new UsageError(`${path} was run with ${saved}, not ${asked}: choose another --out`);
  return cases;
}

/** Keeps other processes from writing this run until this one ends. The lock of a dead process is taken over. */
export function lockRun(path: string): void {
  const lock = `${path}.lock`;
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
    if (fs.existsSync(lock) && !isRunning(Number(fs.readFileSync(lock, "utf8")))) fs.rmSync(lock, { force: true });
    fs.writeFileSync(lock, String(process.pid), { flag: "wx" });
  } catch (error) {
    if (!fs.existsSync(lock)) throw fileError("write", path, error);
    throw new UsageError(`another process is writing ${path}: give each its own --out, or remove ${lock} if none is`);
  }
  process.on("exit", () => fs.rmSync(lock, { force: true }));
}

function isRunning(pid: number): boolean {
  try {
    // A killed process that nobody has reaped still takes signals.
    const stat = `/proc/${pid}/stat`;
    if (fs.existsSync(stat) && /\) Z /.test(fs.readFileSync(stat, "latin1"))) return false;
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}
