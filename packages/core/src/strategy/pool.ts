// Threads share a loop by taking its tasks from a common counter, so a slow thread just takes fewer.

/** A `WebAssembly.Memory`, named here so that a program's types need not have the DOM's library. */
export type Memory = typeof globalThis extends { WebAssembly: { Memory: { prototype: infer Declared } } }
  ? Declared
  : { readonly buffer: ArrayBuffer };

/**
 * Does task `index` of `count`, and leaves its results in shared memory. A long task is a generator that yields about
 * every 10 ms, where it may be dropped.
 */
// biome-ignore lint/suspicious/noConfusingVoidType: a short task is any plain function
export type Task = (index: number, count: number) => Iterable<unknown> | void;

/** Work that helper threads can join. They find it by its name, among a strategy's `jobs`. */
export interface Job<Input = never> {
  readonly name: string;
  /** A helper that holds a task this long without yielding is taken for lost. */
  readonly patienceMs: number;
  /** Prepares a helper, with a clone of the input. `thread` counts from 1. The loops do not wait for it. */
  open(input: Input, thread: number): Task | Promise<Task>;
}

export interface ParallelLoop {
  /**
   * Has each task below `count` done once, handing them out in order. Yields true after each task or slice of one on
   * this thread, and false after each short wait for the others. Leaving it early drops the rest. Once it has ended,
   * either way, no helper is at work, unless one is lost.
   */
  run(count: number): Generator<boolean, void, void>;
  /** If so, a task was left half done and may yet be written to. Ask the pool for memory again, and share anew. */
  readonly hasLostHelper: boolean;
}

/** Threads, and memory that they share, for whichever strategy has the turn. One search uses a pool at a time. */
export interface Pool {
  /** The threads, this one included. Helpers may come late or never. */
  readonly size: number;
  /**
   * The job's own memory, which is shared if there are helpers. Later turns and boards get the same one as it was
   * left, unless they ask for more, so ask for the most: untouched pages cost nothing. While a lost helper may still
   * write there, the job gets a new memory of a fifth of the size, or `leastBytes`, and runs alone.
   */
  memory(job: Job, bytes: number, leastBytes?: number): Memory;
  /** `task` is this thread's, and each helper opens its own. Helpers follow whichever loop ran last. */
  share<Input>(job: Job<Input>, input: Input, task: Task): ParallelLoop;
}

/** The same loop for a search that has no pool. */
export function serialLoop(task: Task): ParallelLoop {
  return {
    hasLostHelper: false,
    *run(count) {
      for (let index = 0; index < count; index++) {
        for (const _slice of task(index, count) ?? []) yield true;
        yield true;
      }
    },
  };
}

export const PAGE_BYTES = 2 ** 16;

/** A memory that cannot grow, of whole pages within `bytes`. */
export function createMemory(bytes: number, shared = false): Memory {
  if (!globalThis.WebAssembly) throw new Error("WebAssembly is not available");
  const pages = Math.floor(bytes / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
}
