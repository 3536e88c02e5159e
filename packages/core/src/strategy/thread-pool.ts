// Both sides of a pool's protocol. Starting the threads, and carrying invitations to them, is the solver's part.
import { createMemory, type Job, type Memory, PAGE_BYTES, type Pool, serialLoop, type Task } from "./pool.ts";

/** Asks a helper to join a job. It holds shared memory, so it must travel by `postMessage`. */
export interface Invitation {
  readonly job: string;
  readonly input: unknown;
  readonly thread: number;
  readonly counters: Int32Array;
}

// The counters of one invitation. A lost helper keeps the old ones, and so cannot disturb a later loop.
const UNCLAIMED = 0;
const UNFINISHED = 1;
const COUNT = 2;
/** Rises with each slice of a long task, as a sign of life. */
const SLICES = 3;
const CANCELLED = 4;
const FAILED = 5;
const COUNTER_BYTES = 64;
/** In place of `UNCLAIMED`: the helpers are to wait for their next invitation. */
const CLOSED = -1;

const WAIT_MS = 10;
/** The memory that a lost helper holds stays mapped, so its stand-in must be small. */
const STAND_IN_SHARE = 0.2;

/** A pool of this thread, which must be one that may block, and a helper for each of `invite`. */
export function createPool(invite: readonly ((invitation: Invitation) => void)[]): Pool {
  const memories = new Map<string, Memory>();
  /** By job, the counters of the loop that last lost a helper. */
  const abandoned = new Map<string, Int32Array>();
  let current: Int32Array | undefined;
  const isUnsafe = ({ name }: Job): boolean => {
    const counters = abandoned.get(name);
    return !!counters && Atomics.load(counters, UNFINISHED) > 0;
  };
  const closeCurrent = (): void => {
    if (!current) return;
    Atomics.store(current, UNCLAIMED, CLOSED);
    Atomics.notify(current, UNCLAIMED);
    current = undefined;
  };

  return {
    size: invite.length + 1,
    memory(job, bytes, leastBytes = 0) {
      if (isUnsafe(job)) return createMemory(Math.max(leastBytes, STAND_IN_SHARE * bytes), true);
      let memory = memories.get(job.name);
      if (!memory || memory.buffer.byteLength + PAGE_BYTES <= bytes) memory = createMemory(bytes, invite.length > 0);
      memories.set(job.name, memory);
      return memory;
    },
    share(job, input, task) {
      if (invite.length === 0 || isUnsafe(job)) return serialLoop(task);
      let counters: Int32Array | undefined;
      const loop = {
        hasLostHelper: false,
        *run(count: number): Generator<boolean, void, void> {
          if (loop.hasLostHelper) return;
          if (!counters || counters !== current) {
            closeCurrent();
            current = counters = new Int32Array(new SharedArrayBuffer(COUNTER_BYTES));
            for (const [index, send] of invite.entries()) send({ job: job.name, input, thread: index + 1, counters });
          }
          const own = counters;
          yield* lead(own, task, count, job.patienceMs, () => {
            loop.hasLostHelper = true;
            abandoned.set(job.name, own);
            closeCurrent();
          });
        },
      };
      return loop;
    },
  };
}

/** A helper's part in one job. It blocks until the pool turns to another, and throws if a task does. */
export async function help({ job, input, thread, counters }: Invitation, jobs: readonly Job[]): Promise<void> {
  if (Atomics.load(counters, UNCLAIMED) === CLOSED) return;
  const task = await jobs.find(({ name }) => name === job)?.open(input as never, thread);
  while (task && Atomics.load(counters, UNCLAIMED) !== CLOSED) {
    const index = claim(counters);
    if (index < 0) {
      Atomics.wait(counters, UNCLAIMED, 0);
      continue;
    }
    try {
      for (const _slice of task(index, counters[COUNT]) ?? []) {
        if (Atomics.load(counters, CANCELLED)) break;
        Atomics.add(counters, SLICES, 1);
      }
    } catch (error) {
      Atomics.store(counters, FAILED, 1);
      throw error;
    } finally {
      if (Atomics.sub(counters, UNFINISHED, 1) === 1) Atomics.notify(counters, UNFINISHED);
    }
  }
}

/** The index of a task that is now this thread's, or -1. */
function claim(counters: Int32Array): number {
  for (let left = Atomics.load(counters, UNCLAIMED); left > 0; left = Atomics.load(counters, UNCLAIMED)) {
    if (Atomics.compareExchange(counters, UNCLAIMED, left, left - 1) === left) return counters[COUNT] - left;
  }
  return -1;
}

/** The first thread's part in one loop. */
function* lead(
  counters: Int32Array,
  task: Task,
  count: number,
  patienceMs: number,
  onLoss: () => void,
): Generator<boolean, void, void> {
  let silentMs = 0;
  /** Waits a moment for the helpers, and says whether to wait on. Waits are counted, since a clock runs in a sleep. */
  const waitsOn = (): boolean => {
    const left = Atomics.load(counters, UNFINISHED);
    const slices = Atomics.load(counters, SLICES);
    if (left === 0 || silentMs >= patienceMs) return false;
    const isSilent = Atomics.wait(counters, UNFINISHED, left, WAIT_MS) === "timed-out";
    const stillLeft = Atomics.load(counters, UNFINISHED);
    silentMs = isSilent && stillLeft === left && Atomics.load(counters, SLICES) === slices ? silentMs + WAIT_MS : 0;
    return stillLeft > 0;
  };

  counters[COUNT] = count;
  counters[CANCELLED] = 0;
  Atomics.store(counters, UNFINISHED, count);
  Atomics.store(counters, UNCLAIMED, count);
  if (count > 1) Atomics.notify(counters, UNCLAIMED);
  try {
    for (let index = claim(counters); index >= 0; index = claim(counters)) {
      try {
        for (const _slice of task(index, count) ?? []) yield true;
      } finally {
        Atomics.sub(counters, UNFINISHED, 1);
      }
      yield true;
    }
    while (waitsOn()) yield false;
  } finally {
    // Also when the search is cancelled: no helper may still be writing when the memory is next used.
    Atomics.sub(counters, UNFINISHED, Atomics.exchange(counters, UNCLAIMED, 0));
    Atomics.store(counters, CANCELLED, 1);
    while (waitsOn());
    if (silentMs >= patienceMs || Atomics.load(counters, FAILED)) onLoss();
  }
}
