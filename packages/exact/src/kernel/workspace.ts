import { type Context, createMemory, type Memory, PAGE_BYTES, type ParallelLoop, serialLoop } from "@slidewise/core";
import { exactJob, type Kernel, kernelOf, moduleFor, taskOf } from "./kernel.ts";
import { FIRST_THREAD, HEAP, TALLY, THREAD_BYTES } from "./layout.ts";
import { TableCache } from "./table-cache.ts";

/** All that WebAssembly can address. */
const MOST_BYTES = 2 ** 32 - PAGE_BYTES;

/** A helper has left a task half done, so nothing in the workspace can be trusted. */
export class LostHelper extends Error {}

const caches = /* @__PURE__ */ new WeakMap<Memory, TableCache>();
/** The memory of searches that have no pool, while none is using it. */
let idle: Memory | undefined;

/** How much of an allowance tables and scratch can have. */
export function roomIn(memoryBytes: number): number {
  return Math.min(MOST_BYTES, Math.floor(memoryBytes / PAGE_BYTES) * PAGE_BYTES) - HEAP;
}

/** Drops the tables that searches without a pool have left. */
export function forgetTables(): void {
  idle = undefined;
}

/** The kernel's memory, with the tables that earlier boards left in it, and the threads that share it. */
export class Workspace {
  readonly kernel: Kernel;
  readonly bytes: Uint8Array;
  readonly cache: TableCache;
  readonly threads: number;
  /** What `roomIn` gives, or less if a lost helper holds the usual memory. */
  readonly room: number;
  private readonly memory: Memory;
  private readonly words: Int32Array;
  private readonly loop: ParallelLoop;
  private readonly isPooled: boolean;

  /** Gives nothing where WebAssembly is missing, lacks SIMD or cannot reserve the memory. */
  static open({ pool, memoryBytes }: Pick<Context, "pool" | "memoryBytes">): Workspace | undefined {
    const bytes = HEAP + roomIn(memoryBytes);
    try {
      if (pool) return new Workspace(pool.memory(exactJob, bytes, 2 * HEAP), bytes, pool);
      const memory = idle && idle.buffer.byteLength >= bytes ? idle : createMemory(bytes);
      idle = undefined;
      return new Workspace(memory, bytes, undefined);
    } catch (error) {
      if (!globalThis.WebAssembly || error instanceof RangeError || error instanceof WebAssembly.CompileError) return;
      throw error;
    }
  }

  private constructor(memory: Memory, bytes: number, pool: Context["pool"]) {
    const input = { module: moduleFor(memory), memory };
    this.memory = memory;
    this.kernel = kernelOf(input);
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
    this.room = Math.min(bytes, this.bytes.length) - HEAP;
    this.cache = caches.get(memory) ?? new TableCache();
    caches.set(memory, this.cache);
    this.threads = pool?.size ?? 1;
    this.isPooled = pool !== undefined;
    const task = taskOf(this.kernel, memory, 0);
    this.loop = pool?.share(exactJob, input, task) ?? serialLoop(task);
  }

  read(address: number): number {
    return Atomics.load(this.words, address >>> 2) >>> 0;
  }

  /** `write(table, [TABLE_BITS, bits])` sets fields of the record at an address. */
  write(address: number, ...fields: (readonly [offset: number, value: number])[]): void {
    for (const [offset, value] of fields) this.words[(address + offset) >>> 2] = value;
  }

  wordsAt(address: number, count: number): Int32Array {
    return new Int32Array(this.memory.buffer, address, count);
  }

  halfWordsAt(address: number, count: number): Uint16Array {
    return new Uint16Array(this.memory.buffer, address, count);
  }

  /** Lends what lies beyond the tables: `each` bytes to each thread, then `shared` more, whose address it returns. */
  lendScratch(each: number, shared = 0): number {
    const first = this.cache.scratch(this.threads * each + shared);
    this.write(0, [FIRST_THREAD, first], [THREAD_BYTES, each]);
    return first + this.threads * each;
  }

  /** What the threads have counted since the last call. */
  takeTally(): number {
    return Atomics.exchange(this.words, TALLY >> 2, 0) >>> 0;
  }

  /** As a pool's loop does, but it throws `LostHelper`. */
  *run(tasks: number): Generator<boolean, void, void> {
    yield* this.loop.run(tasks);
    this.assertSound();
  }

  assertSound(): void {
    if (this.loop.hasLostHelper) throw new LostHelper();
  }

  /** Leaves up to `keptBytes` of tables for later boards. */
  close(keptBytes: number): void {
    this.cache.trim(this.loop.hasLostHelper ? 0 : keptBytes);
    // Pages that were once written are freed only with the whole memory.
    if (!this.isPooled && this.cache.mostBytes <= keptBytes) idle = this.memory;
  }
}
