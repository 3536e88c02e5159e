import { parentPort } from "node:worker_threads";
import { type Host, serve } from "./serve.ts";

/** `serveParent()` is the whole of a worker's script. */
export function serveParent(host?: Host): void {
  const obey = serve((news) => parentPort?.postMessage(news), host);
  parentPort?.on("message", obey);
}
