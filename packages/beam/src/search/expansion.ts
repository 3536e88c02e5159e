// Threads share one beam by expanding each layer's chunks in a parallel loop.
import type { Job, Memory, Task } from "@slidewise/core";
import type { Binary } from "../kernel/binary.ts";
import { createKernel, type Kernel } from "../kernel/kernel.ts";
import { HISTOGRAM } from "../kernel/layout.ts";

/** By thread: the chunks of its share that have been taken. The cut's histogram is idle meanwhile. */
const TAKEN = HISTOGRAM >> 2;
const MOST_SHARES = 64;

/** Call before each loop. */
export function resetShares({ words }: Kernel): void {
  words.fill(0, TAKEN, TAKEN + MOST_SHARES);
}

/**
 * Each task expands one chunk: from the thread's own share of the layer, and once that is gone from the next. Nodes lie
 * in the order of the blank's cell, so a thread meets the same cells layer after layer, and its memos serve it better.
 */
export function expanding(kernel: Kernel, thread = 0, threads = 1): Task {
  const shares = Math.min(threads, MOST_SHARES);
  return (_, count) => {
    for (let share = thread % shares; ; share = (share + 1) % shares) {
      const index = Math.ceil((share * count) / shares) + Atomics.add(kernel.words, TAKEN + share, 1);
      // The order decides what each thread's correction history learns first.
      if (index * shares < (share + 1) * count) return kernel.expandChunk(kernel.scratch, count - 1 - index);
    }
  };
}

export const expansion: Job<{ binary: Binary; memory: Memory; size: number }> = {
  name: "beam",
  // A chunk takes well under a millisecond.
  patienceMs: 200,
  open: ({ binary, memory, size }, index) => expanding(createKernel(binary, memory, { index, size }), index, size),
};
