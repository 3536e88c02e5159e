import { parentPort } from "node:worker_threads";
import { solve, strategyNamed } from "@slidewise/solver";
import { sharedNow } from "./deadline.ts";
import type { Job, Report } from "./messages.ts";

const send = (report: Report): void => parentPort?.postMessage(report);

parentPort?.once("message", async ({ board, deadline, ...options }: Job) => {
  if (options.team && options.team.index > 0) return strategyNamed(options.strategy).assist?.(options.team);
  const timeLimit = Math.max(0, deadline - sharedNow()) / 1000;
  send({ result: await solve(board, { ...options, timeLimit, onProgress: (progress) => send({ progress }) }) });
});
