import type { Thread } from "@slidewise/solver/node";

const CHECK_MS = 10;
const MIB = 2 ** 20;
/** Garbage is collected once the process is this near to the alarm, or within a sixteenth of it. */
const CROWDED_BYTES = 10 * MIB;

/**
 * Keeps the process below `alarmBytes` while the thread, or else this one, searches. Returns how to stop.
 *
 * V8 knows nothing of the limit, so it is told when to collect. A strategy that holds more than it may loses its thread.
 */
export function guardMemory(thread: Thread | undefined, alarmBytes: number): () => void {
  const crowded = alarmBytes - Math.max(CROWDED_BYTES, alarmBytes / 16);
  let collectedAt = process.memoryUsage.rss();
  const timer = setInterval(async () => {
    const size = process.memoryUsage.rss();
    collectedAt = Math.min(collectedAt, size);
    if (thread && size > alarmBytes) thread.close("it reached the memory limit");
    // The less room is left, the less garbage is let build up.
    else if (size > crowded && size > collectedAt + Math.max(MIB, (alarmBytes - size) / 4)) {
      collectedAt = size;
      if (thread) thread.port.post({ kind: "collect" });
      else (await import("./garbage.ts")).collectGarbage();
    }
  }, CHECK_MS);
  return () => clearInterval(timer);
}
