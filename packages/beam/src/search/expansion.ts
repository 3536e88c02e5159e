// Threads share one beam by expanding each layer's chunks in a parallel loop.
import type { Job, Memory, Task } from "@slidewise/core";
import { type Binary, createKernel, type Kernel } from "../kernel/kernel.ts";

/** The order of the chunks decides what each thread's correction history learns first. */
export function expanding(kernel: Kernel): Task {
  return (index, count) => kernel.expandChunk(kernel.scratch, count - 1 - index);
}

export const expansion: Job<{ binary: Binary; memory: Memory; size: number }> = {
  name: "beam",
  // A chunk takes well under a millisecond.
  patienceMs: 200,
  open: ({ binary, memory, size }, index) => expanding(createKernel(binary, memory, { index, size })),
};
