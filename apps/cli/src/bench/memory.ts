import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";

const HAS_PROC = existsSync("/proc/self/task");

/** `ps` is a process of its own, so it is asked less often. */
export const SAMPLE_MS = HAS_PROC ? 40 : 250;

/** Resident KiB of a process and its descendants: the peak of each on Linux, and elsewhere the present. 0 if unknown. */
export function residentKiB(pid: number): number {
  try {
    return HAS_PROC ? fromProc(pid) : fromPs(pid);
  } catch {
    // It has just ended, or there is no way to ask.
    return 0;
  }
}

function fromProc(pid: number): number {
  const own = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "latin1"))?.[1] ?? 0);
  const children = readdirSync(`/proc/${pid}/task`).flatMap((thread) => childrenOf(pid, thread));
  return children.reduce((total, child) => total + residentKiB(Number(child)), own);
}

function childrenOf(pid: number, thread: string): string[] {
  try {
    return readFileSync(`/proc/${pid}/task/${thread}/children`, "latin1").match(/\d+/g) ?? [];
  } catch {
    return [];
  }
}

function fromPs(group: number): number {
  const lines = execFileSync("ps", ["-A", "-o", "pgid=", "-o", "rss="], { encoding: "utf8", stdio: "pipe" }).split(
    "\n",
  );
  const rows = lines.map((line) => line.trim().split(/\s+/).map(Number));
  return rows.reduce((total, [pgid, rss]) => total + (pgid === group ? rss : 0), 0);
}
