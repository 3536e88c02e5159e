import { availableParallelism } from "node:os";
import type { Team } from "@slidewise/core";
import type { Job } from "./messages.ts";
import { startThread } from "./search-thread.ts";

/** With Node's own needs for every thread, this keeps the process under 1024 MiB. */
export const MEMORY_BYTES = 640 * 2 ** 20;
/** Threads far beyond the cores only slow the start and the exit. */
const MAX_THREADS = Math.min(16, 2 * availableParallelism());
const PAGE_BYTES = 2 ** 16;

/** The first thread's place in a team, or nothing if it must work alone. */
export function createTeam(threads: number): Team | undefined {
  if (threads === 1) return undefined;
  const pages = MEMORY_BYTES / PAGE_BYTES;
  try {
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
    return { index: 0, size: Math.min(threads, MAX_THREADS), memory };
  } catch {
    // Address space is limited, as by `ulimit -v`.
    return undefined;
  }
}

/** Starts the rest of the job's team. A helper that fails is reported, and the search goes on without it. */
export function startHelpers(job: Job, onFailure: (error: Error) => void): void {
  const { team } = job;
  for (let index = 1; team && index < team.size; index++) {
    try {
      startThread()
        .on("error", onFailure)
        .postMessage({ ...job, team: { ...team, index } });
    } catch (error) {
      onFailure(error as Error);
    }
  }
}
