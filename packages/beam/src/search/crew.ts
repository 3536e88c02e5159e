// Threads share one beam by taking the chunks of each layer from a common counter, so a slow thread just takes fewer.
import type { Team } from "@slidewise/core";
import { createKernel, type Kernel } from "../kernel/kernel.ts";
import { CHUNKS_UNCLAIMED, CHUNKS_UNFINISHED, DESERTED, GAME } from "../kernel/layout.ts";
import type { MetricSettings } from "./settings.ts";

const UNCLAIMED = CHUNKS_UNCLAIMED >> 2;
const UNFINISHED = CHUNKS_UNFINISHED >> 2;

/** A chunk takes well under a millisecond. A helper that keeps one this long is taken for dead. */
const PATIENCE_MS = 200;

/** Expands one unclaimed chunk, if there is one. */
function takeChunk(words: Int32Array, kernelOf: () => Kernel): boolean {
  for (let left = Atomics.load(words, UNCLAIMED); left > 0; left = Atomics.load(words, UNCLAIMED)) {
    if (Atomics.compareExchange(words, UNCLAIMED, left, left - 1) !== left) continue;
    const kernel = kernelOf();
    kernel.expandChunk(kernel.scratch, left - 1);
    if (Atomics.sub(words, UNFINISHED, 1) === 1) Atomics.notify(words, UNFINISHED);
    return true;
  }
  return false;
}

/** A helper's whole life. */
export function serve(metrics: readonly MetricSettings[], team: Team): never {
  const kernels = metrics.map(({ binary }) => createKernel(binary, team.memory, team));
  const { words } = kernels[0];
  const kernelOf = (): Kernel => kernels[words[GAME >> 2]];
  for (;;) if (!takeChunk(words, kernelOf)) Atomics.wait(words, UNCLAIMED, 0);
}

/** A lost helper may yet wake and write, so its memory is never searched in again. */
export function isDeserted(kernel: Kernel): boolean {
  return kernel.words[DESERTED >> 2] !== 0;
}

/** Expands a layer with whatever helpers there are. Yields after each chunk. */
export function* expandLayer(kernel: Kernel, chunkCount: number): Generator<void, void, void> {
  const { words } = kernel;
  Atomics.store(words, UNFINISHED, chunkCount);
  Atomics.store(words, UNCLAIMED, chunkCount);
  if (chunkCount > 2) Atomics.notify(words, UNCLAIMED);
  try {
    while (takeChunk(words, () => kernel)) yield;
  } finally {
    // Also when the search is cancelled: no helper may still be writing when the memory is next used.
    Atomics.sub(words, UNFINISHED, Atomics.exchange(words, UNCLAIMED, 0));
    for (let left = Atomics.load(words, UNFINISHED); left > 0; left = Atomics.load(words, UNFINISHED)) {
      if (Atomics.wait(words, UNFINISHED, left, PATIENCE_MS) !== "timed-out") continue;
      if (Atomics.load(words, UNFINISHED) !== left) continue;
      words[DESERTED >> 2] = 1;
      break;
    }
  }
}
