import { usableCores } from "@slidewise/cli-common/cores";
import { freeAddressBytes } from "./address-space.ts";
import { THREAD_ADDRESS_BYTES } from "./search-thread.ts";
import { BEGAN_AT } from "./start-up.ts";

const MIB = 2 ** 20;
/** What Node and this program take before a search begins. */
const BASE_MIB = 64;
const THREAD_MIB = 16;
/** The process that has restarted this one. */
const PARENT_MIB = 16;
const MOST_THREADS = 16;
/** A shared WebAssembly memory is at most 4 GiB, and the strategies address half of that. */
const MOST_SEARCH_MIB = 2048;

export interface Resources {
  readonly threads: number;
  /** What the searches may hold, in all. */
  readonly memoryBytes: number;
  /** The process's size at which a search is ended, so that it stays within the limit. */
  readonly alarmBytes: number;
}

/** Shares out the memory limit, and gives up threads that it or the address space cannot hold. */
export function resourcesFor(wantedThreads: number | undefined, limitMiB: number): Resources {
  const ownMiB = limitMiB - (process.env[BEGAN_AT] ? PARENT_MIB : 0);
  const addresses = freeAddressBytes();
  const cores = wantedThreads === 1 ? 1 : usableCores();
  // Threads far beyond the cores only slow the start and the exit.
  const most = Math.min(MOST_THREADS, 2 * cores, ownMiB / 4 / THREAD_MIB, addresses / 3 / THREAD_ADDRESS_BYTES);
  const threads = Math.max(1, Math.floor(Math.min(wantedThreads ?? cores, most)));
  // The rest is for garbage, and for what one strategy has dropped while the next one fills its own.
  const spareMiB = ownMiB - BASE_MIB - threads * THREAD_MIB;
  const searchMiB = Math.min(MOST_SEARCH_MIB, 0.625 * limitMiB, 0.75 * spareMiB, addresses / 4 / MIB);
  return {
    threads,
    memoryBytes: Math.max(1, Math.floor(searchMiB)) * MIB,
    alarmBytes: (ownMiB - Math.min(48, ownMiB / 16)) * MIB,
  };
}
