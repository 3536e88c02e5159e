// This loads before the rest of the program, so it imports none of it.
import { existsSync, readFileSync } from "node:fs";
import { SMALL_RESERVATIONS } from "@slidewise/solver/address-space";

/** This holds a dozen WebAssembly memories as V8 reserves them by default. */
const AMPLE_BYTES = 2 ** 37;

/** What `ulimit -v` allows, in bytes. Only Linux enforces it. */
const cap = existsSync("/proc/self/limits")
  ? Number(/^Max address space +(\d+)/m.exec(readFileSync("/proc/self/limits", "latin1"))?.[1] ?? Infinity)
  : Infinity;

/** Whether the process must be started again for WebAssembly to fit. To try a memory would use up what there is. */
export function needsRestart(): boolean {
  return cap < AMPLE_BYTES && "WebAssembly" in globalThis && !process.execArgv.includes(SMALL_RESERVATIONS);
}

/** Whether this is the second process. The first waits for it, and holds memory too. */
export function isRestarted(): boolean {
  return cap < AMPLE_BYTES && process.execArgv.includes(SMALL_RESERVATIONS);
}

export function freeAddressBytes(): number {
  if (cap >= AMPLE_BYTES) return Infinity;
  return cap - 1024 * Number(/^VmSize:\s*(\d+)/m.exec(readFileSync("/proc/self/status", "latin1"))?.[1] ?? 0);
}
