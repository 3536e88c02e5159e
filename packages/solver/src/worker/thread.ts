// This loads ahead of the rest of a program, so it imports none of it.
import type { HelperPort, News, Order } from "./messages.ts";

/** What differs between a worker of Node's and a browser's. */
export interface Port {
  post(order: Order, transfer?: readonly HelperPort[]): void;
  terminate(): unknown;
  /** Whether the worker keeps the process alive. */
  hold?(held: boolean): void;
}

/** A worker that runs `serve`, as its owner sees it. */
export class Thread {
  /** Hears the news of the current job. */
  onNews: ((news: News) => void) | undefined;
  /** Hears of the end of the thread during the current job. */
  onDeath: ((cause: string) => void) | undefined;
  /** Why the thread ended, once it has. */
  cause: string | undefined;
  /** Resolves when the worker has loaded, or has died. */
  readonly ready: Promise<void>;
  /** Resolves with the cause. */
  readonly death: Promise<string>;
  readonly port: Port;
  #wake = (): void => {};
  #mourn = (_: string): void => {};

  constructor(port: Port) {
    this.port = port;
    this.ready = new Promise((resolve) => {
      this.#wake = resolve;
    });
    this.death = new Promise((resolve) => {
      this.#mourn = resolve;
    });
  }

  get isAlive(): boolean {
    return this.cause === undefined;
  }

  hear(news: News): void {
    if (news.kind === "ready") this.#wake();
    else this.onNews?.(news);
  }

  /** Ends the worker, whatever it is doing, and frees its memory. The first cause stands. */
  async close(cause = "it was closed"): Promise<void> {
    if (this.isAlive) {
      this.cause = cause;
      this.#wake();
      this.#mourn(cause);
      this.onDeath?.(cause);
    }
    await this.port.terminate();
  }
}

/** A timer that does not keep Node alive: the worker does that, while somebody waits for it. */
export function after(ms: number, action: () => void): () => void {
  // A longer delay overflows, and would fire at once.
  if (ms >= 2 ** 31) return () => {};
  const timer = setTimeout(action, Math.max(0, ms));
  (timer as { unref?(): void }).unref?.();
  return () => clearTimeout(timer);
}
