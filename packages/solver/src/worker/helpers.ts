import { createPool, type Pool } from "@slidewise/core";
import type { Failure } from "@slidewise/portfolio";
import type { Result } from "../search/request.ts";
import type { HelperPort } from "./messages.ts";
import type { Thread } from "./thread.ts";

/** More threads than this only slow the start and the exit. */
export const MOST_THREADS = 32;

/**
 * The helpers of one pool, as the thread that starts them sees them. The searching thread has a port to each, so that
 * it can hand out a job in mid-search without this one.
 */
export class Helpers {
  /** The searching thread's ends. */
  readonly ports: readonly HelperPort[];
  readonly #farEnds: readonly HelperPort[];
  readonly #threads: Thread[] = [];

  constructor(count: number) {
    const channels = Array.from({ length: count }, () => new MessageChannel());
    this.ports = channels.map(({ port1 }) => port1);
    this.#farEnds = channels.map(({ port2 }) => port2);
  }

  get areAlive(): boolean {
    return this.#threads.every(({ isAlive }) => isAlive);
  }

  /** Gives the thread a pool of these helpers for its searches. */
  lendTo(thread: Thread): void {
    thread.port.post({ kind: "lead", ports: this.ports }, this.ports);
  }

  /** Starts as many as can be had. A search may begin without them, and outlives any that dies. */
  start(startThread: () => Thread | undefined): void {
    for (const port of this.#farEnds) {
      const helper = startThread();
      if (!helper?.isAlive) return;
      helper.port.post({ kind: "help", port }, [port]);
      helper.port.hold?.(false);
      this.#threads.push(helper);
    }
  }

  /** The result of a search that had these helpers, with their number and their deaths. */
  account<T extends Result>(result: T): T {
    const deaths = this.#threads.flatMap(({ cause }): Failure[] =>
      cause ? [{ strategy: "helper", error: cause }] : [],
    );
    return { ...result, threads: 1 + this.#threads.length, failures: [...result.failures, ...deaths] };
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.splice(0).map((helper) => helper.close()));
  }
}

/** The pool on the searching thread. `strategy` names the one whose jobs the helpers are to know. */
export function poolOver(ports: readonly HelperPort[], strategy: () => string): Pool {
  return createPool(ports.map((port) => (invitation) => port.postMessage({ strategy: strategy(), invitation })));
}
