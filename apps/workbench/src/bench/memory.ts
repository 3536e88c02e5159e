import { execaSync } from "execa";
import { most, sum } from "../run/collections.ts";
import { HAS_PROC, procFile } from "./process-tree.ts";

/** `ps` is a process of its own, so it is asked less often. */
export const SAMPLE_MS = HAS_PROC ? 40 : 250;

/** Counting shared pages holds the solver up, so it is done only if the peak may have grown by this factor. */
const WORTH_COUNTING = 1.02;

/** The greater of `peakKiB` and what a solver's processes hold, with a page that they share counted once. */
export function raisedPeak(peakKiB: number, leader: number, pids: readonly number[]): number {
  if (!HAS_PROC) return Math.max(peakKiB, fromPs(leader));
  const statuses = pids.map((pid) => procFile(pid, "status"));
  const each = (field: string): number[] => statuses.map((status) => kibOf(status, field));
  const peak = Math.max(peakKiB, most(each("VmHWM")));
  // Pages of files are shared with other cases too, so their proportional size would depend on the neighbours.
  const files = most(each("RssFile"));
  if (files + sum(each("RssAnon")) + sum(each("RssShmem")) <= peak * WORTH_COUNTING) return peak;
  const own = (): number =>
    sum(pids.map((pid) => procFile(pid, "smaps_rollup")).map((text) => kibOf(text, "Pss") - kibOf(text, "Pss_File")));
  const first = files + own();
  // A process that ends between two readings hands its share to the others, and so is counted twice.
  return first > peak ? Math.max(peak, Math.min(first, files + own())) : peak;
}

function kibOf(text: string, field: string): number {
  return Number(new RegExp(`^${field}:\\s*(\\d+)`, "m").exec(text)?.[1] ?? 0);
}

function fromPs(group: number): number {
  const { stdout = "" } = execaSync("ps", ["-A", "-o", "pgid=", "-o", "rss="], { reject: false });
  const rows = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  return sum(rows.map(([pgid, rss]) => (pgid === group ? rss : 0)));
}
