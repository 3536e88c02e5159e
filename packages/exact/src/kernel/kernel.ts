import type { Job, Memory, Task } from "@slidewise/core";
import { BASE64, MEMORY_FLAGS_OFFSET } from "./binary.generated.ts";
import { FINDER, FINISHED, FIRST_TASK, HEAP, IS_FILLING, LENGTH, TALLY } from "./layout.ts";

/** The exports of `assembly/index.ts`. */
export interface Kernel {
  numberRegions(first: number, end: number, firstNode: number): number;
  nodeOf(table: number, set: number, blank: number): number;
  markGoal(node: number, set: number, order: number): void;
  fillChunk(thread: number, chunk: number, count: number): number;
  distanceOf(node: number, set: number, order: number, parity: number, goalNode: number, goalOrder: number): number;
  clear(address: number, bytes: number): void;
  checksum(address: number, bytes: number): bigint;
  startTask(thread: number, task: number): void;
  search(nodes: number): number;
  currentDepth(): number;
}

/** What a helper is sent. With the compiled module it also gets the optimised code. */
export interface KernelInput {
  readonly module: object;
  readonly memory: Memory;
}

export const NODES_PER_SLICE = 2 ** 15;
const SHARED_FLAG = 2;
const modules: WebAssembly.Module[] = [];

export function moduleFor(memory: Memory): object {
  // A module must say whether its memory is shared. That one bit is all the difference, so one binary serves both.
  const shared = Number(!(memory.buffer instanceof ArrayBuffer));
  if (!modules[shared]) {
    const bytes = Uint8Array.from(atob(BASE64), (character) => character.charCodeAt(0));
    bytes[MEMORY_FLAGS_OFFSET] |= shared * SHARED_FLAG;
    modules[shared] = new WebAssembly.Module(bytes);
  }
  return modules[shared];
}

export function kernelOf({ module, memory }: KernelInput): Kernel {
  return new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as Kernel;
}

/** One thread's part in filling a table or in a round of the search, whichever the memory says is under way. */
export function taskOf(kernel: Kernel, memory: Memory, thread: number): Task {
  const words = new Int32Array(memory.buffer, 0, HEAP >> 2);
  const bytes = new Uint8Array(memory.buffer, 0, HEAP);

  function* search(task: number): Generator<void, void, void> {
    if (Atomics.load(words, FINDER >> 2)) return;
    for (kernel.startTask(thread, task); !Atomics.load(words, FINDER >> 2); yield) {
      Atomics.add(words, TALLY >> 2, kernel.search(NODES_PER_SLICE));
      if (kernel.currentDepth() < 0) return void Atomics.store(bytes, FINISHED + task, 1);
      if (kernel.currentDepth() === words[LENGTH >> 2]) return void Atomics.store(words, FINDER >> 2, thread + 1);
    }
  }

  return (index, count) => {
    if (!words[IS_FILLING >> 2]) return search(words[FIRST_TASK >> 2] + index);
    Atomics.add(words, TALLY >> 2, kernel.fillChunk(thread, index, count));
    return undefined;
  };
}

export const exactJob: Job<KernelInput> = {
  name: "exact",
  patienceMs: 10_000,
  open: (input, thread) => taskOf(kernelOf(input), input.memory, thread),
};
