import { usableCores } from "@slidewise/cli-common/cores";
import { UsageError } from "@slidewise/cli-common/errors";
import { LEAST_MEMORY_MIB } from "@slidewise/cli-common/solve-contract";
import { type Board, CONTEST_SIDE } from "@slidewise/core";
import { MOST_THREADS } from "@slidewise/solver/helpers";
import { freeAddressBytes, isRestarted } from "./address-space.ts";
import { THREAD_ADDRESS_BYTES } from "./search-thread.ts";

const MIB = 2 ** 20;
/** What Node and this program take before a search begins. */
const BASE_MIB = 64;
const THREAD_MIB = 16;
/** The process that has restarted this one. */
const PARENT_MIB = 16;
/** What a board above the contest's size needs beside its allowance: long answers, and more code to compile. */
const LARGE_BOARD_MIB = 16;
/** Below this limit, V8's young generation is kept small. It would take up to 48 MiB a thread. */
const TIGHT_MIB = 256;

export interface Resources {
  readonly threads: number;
  /** What the process takes beside the searches. */
  readonly baseBytes: number;
  /** What the searches may hold, in all. */
  readonly memoryBytes: number;
  /** The process's size at which a search is ended, so that it stays within the limit. */
  readonly alarmBytes: number;
}

/** Throws a `UsageError` that names the least limit for this board, if `limitMiB` is below it. */
export function assertMemoryFor(board: Board, limitMiB: number): void {
  const least = LEAST_MEMORY_MIB + parentMiB() + extraMiB(board);
  if (limitMiB >= least) return;
  const where = parentMiB() ? " under ulimit -v" : "";
  throw new UsageError(
    `a ${board.height}x${board.width}${where} needs a --memory-limit of at least ${least}, not ${limitMiB}`,
  );
}

/** Shares out the memory limit, and gives up threads that it or the address space cannot hold. */
export function resourcesFor(wantedThreads: number | undefined, limitMiB: number, board?: Board): Resources {
  // An import of this module would slow every start.
  if (limitMiB < TIGHT_MIB) process.getBuiltinModule("v8").setFlagsFromString("--semi-space-growth-factor=1");
  const ownMiB = limitMiB - parentMiB();
  const addresses = freeAddressBytes();
  const cores = wantedThreads === 1 ? 1 : usableCores();
  // Threads far beyond the cores only slow the start and the exit.
  const most = Math.min(MOST_THREADS, 2 * cores, ownMiB / 4 / THREAD_MIB, addresses / 3 / THREAD_ADDRESS_BYTES);
  const threads = Math.max(1, Math.floor(Math.min(wantedThreads ?? cores, most)));
  const baseMiB = BASE_MIB + (board ? extraMiB(board) : 0) + threads * THREAD_MIB;
  // The rest is for garbage, and for what one strategy has dropped while the next one fills its own.
  const spareMiB = ownMiB - baseMiB;
  const searchMiB = Math.min(0.625 * limitMiB, 0.75 * spareMiB, addresses / 4 / MIB);
  return {
    threads,
    baseBytes: baseMiB * MIB,
    memoryBytes: Math.max(1, Math.floor(searchMiB)) * MIB,
    alarmBytes: (ownMiB - Math.min(48, ownMiB / 16)) * MIB,
  };
}

function parentMiB(): number {
  return isRestarted() ? PARENT_MIB : 0;
}

function extraMiB({ height, width }: Board): number {
  return Math.max(height, width) > CONTEST_SIDE ? LARGE_BOARD_MIB : 0;
}
