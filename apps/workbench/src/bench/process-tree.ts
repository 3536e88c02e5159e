import { existsSync, readdirSync, readFileSync } from "node:fs";

export const HAS_PROC = existsSync("/proc/self/task");

/** A file of `/proc/PID`. It is empty if the process has just ended. */
export function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "latin1");
  } catch {
    return "";
  }
}

const allPids = (): number[] => (HAS_PROC ? readdirSync("/proc").map(Number).filter(Boolean) : []);

/**
 * Call it before starting a solver that has `mark` in its environment. The function that it returns lists the
 * processes which that solver has started, itself included. It lists none where there is no `/proc`.
 *
 * A detached child leaves the session, and loses its parent when that exits. It keeps the mark.
 */
export function followTree(mark: string): (leader: number) => number[] {
  let known = new Map(allPids().map((pid) => [pid, false]));
  const belongs = (pid: number, leader: number): boolean => {
    const stat = procFile(pid, "stat");
    const [, parent, , session] = stat
      .slice(stat.lastIndexOf(")") + 2)
      .split(" ")
      .map(Number);
    return session === leader || known.get(parent) || procFile(pid, "environ").includes(mark);
  };
  return (leader) => {
    // A number that is gone is forgotten, since another process may get it.
    known = new Map(allPids().map((pid) => [pid, known.get(pid) ?? belongs(pid, leader)]));
    return [...known.keys()].filter((pid) => known.get(pid));
  };
}

/** Kills a process, or with a negative number its whole group. */
export function kill(pid: number): void {
  try {
    process.kill(process.platform === "win32" ? Math.abs(pid) : pid, "SIGKILL");
  } catch {
    // It is gone already.
  }
}
