import { Thread } from "./thread.ts";

export function startThread(): Thread {
  const worker = new Worker(new URL("./browser-worker.ts", import.meta.url), { type: "module" });
  const thread = new Thread({
    post: (order, transfer = []) => worker.postMessage(order, transfer as MessagePort[]),
    terminate: () => worker.terminate(),
  });
  worker.onmessage = ({ data }) => thread.hear(data);
  worker.onerror = (event) => {
    event.preventDefault();
    thread.close(event.message || "the solver's worker could not be loaded");
  };
  return thread;
}
