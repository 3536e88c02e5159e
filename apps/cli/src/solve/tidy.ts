import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { collectGarbage } from "./garbage.ts";

/** How far the heap, or the whole process, may grow between collections. Each costs as much as a small board. */
const HEAP_LITTER_BYTES = 2 ** 20;
const PROCESS_LITTER_BYTES = 2 ** 24;

// V8 takes a long list's steady trickle of survivors as a reason to grow its heaps.
setFlagsFromString("--semi-space-growth-factor=1");
let clean = { heap: 0, process: 0 };

/** Between boards, frees what this thread has dropped, or the next board's tables would come on top of the last's. */
export function tidy(): void {
  const now = sizes();
  if (now.heap < clean.heap + HEAP_LITTER_BYTES && now.process < clean.process + PROCESS_LITTER_BYTES) {
    // The process also shrinks when another thread tidies.
    clean.process = Math.min(clean.process, now.process);
    return;
  }
  collectGarbage();
  clean = sizes();
}

function sizes(): typeof clean {
  return { heap: getHeapStatistics().total_heap_size, process: process.memoryUsage.rss() };
}
