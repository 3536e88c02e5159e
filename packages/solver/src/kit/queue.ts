import { startThread } from "#start-thread";
import type { Request } from "../search/request.ts";
import { Helpers } from "../worker/helpers.ts";
import { after, Thread } from "../worker/thread.ts";
import { type Outcome, unaided, type Watching, watchRequest } from "../worker/watch.ts";
import { type Size, supplyWideData } from "../worker/wide-data.ts";

const LOAD_MS = 10_000;
/** A search that has not stopped this long after its limit or its signal is stuck, and loses its worker. */
const GRACE_MS = 1000;

/** One worker, which runs jobs in turn and is replaced, with its helpers, if any of them dies. It keeps Node alive only while a caller waits. */
export class Queue {
  #thread: Thread;
  #helpers: Helpers | undefined;
  #lastJob: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  readonly #start: () => Thread;
  readonly #threads: number;

  constructor(start: () => Thread = startThread, threads = 1) {
    this.#threads = threads;
    this.#start = start;
    this.#thread = this.#freshThread();
  }

  /** Node stays alive until `call` ends. */
  async holding<T>(call: () => Promise<T>): Promise<T> {
    this.#waiting++;
    this.#thread.port.hold?.(true);
    try {
      return await call();
    } finally {
      this.#thread.port.hold?.(--this.#waiting > 0);
    }
  }

  /** Calls `job` in its turn, once the worker is ready for that size or has died. After the signal it has no thread. */
  async run<T>(size: Size, job: (thread?: Thread) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const earlier = this.#lastJob;
    let abandon = (): void => {};
    const abandoned = new Promise<void>((resolve) => {
      abandon = resolve;
    });
    signal?.addEventListener("abort", abandon);
    const turn = earlier.then(() => (signal?.aborted ? undefined : this.#loadedThread(size)));
    const done = Promise.race([turn, signal?.aborted ? undefined : abandoned]).then((thread) => {
      signal?.removeEventListener("abort", abandon);
      return job(thread ?? undefined);
    });
    this.#lastJob = Promise.allSettled([earlier, done]).then(() => {});
    return done;
  }

  /** What a thread learns depends on the work that it happens to take, so a run that must repeat has no helpers. */
  search(request: Request, watching: Watching, wantsHelpers = false): Promise<Outcome> {
    const job = async (thread?: Thread): Promise<Outcome> => {
      if (!thread) return unaided(request, watching.strategy, "interrupted");
      const helpers = wantsHelpers && request.work === undefined ? this.#helpers : undefined;
      return watchRequest(thread, request, { graceMs: GRACE_MS, helpers, ...watching });
    };
    return this.run(request.board, job, watching.signal);
  }

  close(): Promise<void> {
    return this.holding(async () => void (await Promise.all([this.#helpers?.close(), this.#thread.close()])));
  }

  async #loadedThread(size: Size): Promise<Thread> {
    if (this.#helpers?.areAlive === false) this.#thread.close();
    if (!this.#thread.isAlive) this.#thread = this.#freshThread();
    const thread = this.#thread;
    const cancel = after(LOAD_MS, () => thread.close(`the solver's worker did not load in ${LOAD_MS / 1000} s`));
    await Promise.all([thread.ready, Promise.race([supplyWideData(thread, size), thread.death])]);
    cancel();
    return thread;
  }

  #freshThread(): Thread {
    const thread = this.#startOrFail();
    thread.port.hold?.(this.#waiting > 0);
    const helpers = this.#threads > 1 && thread.isAlive ? new Helpers(this.#threads - 1) : undefined;
    helpers?.lendTo(thread);
    helpers?.start(() => this.#startOrFail());
    // Later than the search's own end, which counts the helpers' deaths.
    thread.death.then(() => helpers?.close());
    this.#helpers = helpers;
    return thread;
  }

  #startOrFail(): Thread {
    try {
      return this.#start();
    } catch (error) {
      const stillborn = new Thread({ post: () => {}, terminate: () => {} });
      stillborn.close(`the solver's worker could not start: ${error}`);
      return stillborn;
    }
  }
}
