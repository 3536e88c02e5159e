import type { Transferable, Worker } from "node:worker_threads";
import { Thread } from "./thread.ts";

export type { Thread };

/** Call it as soon as the worker starts, since it may die before it has a job. */
export function connect(worker: Worker): Thread {
  const thread = new Thread({
    post: (order, transfer) => worker.postMessage(order, transfer as unknown as Transferable[]),
    terminate: () => worker.terminate(),
    hold: (held) => (held ? worker.ref() : worker.unref()),
  });
  worker.on("message", (news) => thread.hear(news));
  // What it sent before it died is heard first.
  worker.on("error", (error) => setImmediate(() => thread.close(String(error))));
  worker.on("exit", (code) => setImmediate(() => thread.close(`exit code ${code}`)));
  return thread;
}
