// A judge may limit memory with `ulimit -v`, which counts addresses that are only reserved.
import { readFileSync } from "node:fs";
import { lacksAddressSpace, SMALL_RESERVATIONS } from "@slidewise/solver/address-space";

/** For the heap and the compiler's threads to grow into. */
const SPARE_BYTES = 96 * 2 ** 20;

/** When the first process began, in milliseconds since 1970. */
export const beganAt = Number(process.env.SLIDEWISE_BEGAN_AT) || performance.timeOrigin;

/**
 * The bytes that a search may still map. Under a cap it first runs this script anew with small reservations, on the same
 * clock and streams, and then returns only if Node is too old for that or the judge allows no second process.
 */
export function roomForSearch(): number {
  if (lacksAddressSpace() && process.allowedNodeEnvironmentFlags.has(SMALL_RESERVATIONS)) restart();
  try {
    const cap = numberIn("limits", /address space\s+(\w+)/);
    return cap - 1024 * numberIn("status", /VmSize:\s+(\d+)/) - SPARE_BYTES || Infinity;
  } catch {
    return Infinity;
  }
}

function restart(): void {
  process.env.SLIDEWISE_BEGAN_AT = `${beganAt}`;
  // glibc reserves 64 MiB for each thread that allocates.
  process.env.MALLOC_ARENA_MAX = "1";
  const { spawnSync }: typeof import("node:child_process") = require("node:child_process");
  const { status, error } = spawnSync(process.execPath, [SMALL_RESERVATIONS, ...process.argv.slice(1)], {
    stdio: "inherit",
  });
  if (!error) process.exit(status ?? 1);
}

function numberIn(file: string, pattern: RegExp): number {
  return Number(readFileSync(`/proc/self/${file}`, "latin1").split(pattern)[1]);
}
