// This loads before the rest of the program, so it imports none of it.
import type { EventEmitter } from "node:events";
import { Worker } from "node:worker_threads";

export interface SearchThread {
  readonly worker: Worker;
  readonly death: Promise<string>;
}

let started: SearchThread | undefined;

/** The thread that solves. The first call starts it. */
export function searchThread(): SearchThread {
  if (!started) {
    const worker = startThread();
    started = { worker, death: deathOf(worker) };
  }
  return started;
}

export function startThread(): Worker {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { stdout: true });
  // Only the answer may reach stdout, whatever a strategy logs.
  worker.stdout.on("data", (chunk: Buffer) => process.stderr.write(chunk));
  return worker;
}

/** Why the thread ended. Ask as soon as it starts, since it may die while the board is still being read. */
export function deathOf(worker: EventEmitter): Promise<string> {
  return new Promise((resolve) => {
    worker.on("error", (error: unknown) => resolve(String(error)));
    worker.on("exit", (code: number) => resolve(`exit code ${code}`));
  });
}
