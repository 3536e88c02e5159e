import { CONTEST_SIDE } from "@slidewise/core";
import type { Thread } from "./thread.ts";

export interface Size {
  readonly height?: number;
  readonly width?: number;
}

const supplied = new WeakSet<Thread>();

/**
 * A library's worker starts without the beam's data for large boards, so that a bundler can put that in a file of its
 * own. If it cannot be loaded, the search lists the beam among its failures, and the next large board tries again.
 */
export async function supplyWideData(thread: Thread, { height = 0, width = 0 }: Size): Promise<void> {
  if (Math.max(height, width) <= CONTEST_SIDE || supplied.has(thread)) return;
  const loaded = await import("@slidewise/beam/wide-data").catch(() => undefined);
  if (!loaded) return;
  thread.port.post({ kind: "supply", wideData: loaded.wideData });
  supplied.add(thread);
}
