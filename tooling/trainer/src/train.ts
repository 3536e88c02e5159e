import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { type Checkpoint, writeCheckpoint } from "./files/checkpoint.ts";
import type { Assignment, Report } from "./learning/learner.ts";
import { advanceResult, widthAt } from "./learning/schedule.ts";

const TICK_MS = 100;
const LONGEST_SILENCE_MS = 60_000;

export interface Training {
  /** The program that a learning thread runs. */
  readonly script: URL;
  readonly threads: number;
  readonly checkpointPath: string;
  readonly signal: AbortSignal;
}

/** Carries a checkpoint's plan on until it is done or `signal` aborts. Each progress line comes with a saved checkpoint. */
export async function train(
  checkpoint: Checkpoint,
  { script, threads, checkpointPath, signal }: Training,
): Promise<void> {
  const { plan } = checkpoint;
  const parameters = new Float32Array(new SharedArrayBuffer(checkpoint.parameters.byteLength));
  const done = new Float64Array(new SharedArrayBuffer(8)).fill(checkpoint.done);
  parameters.set(checkpoint.parameters);
  let reports: Report[] = [];
  let failure: Error | undefined;

  const workers = Array.from({ length: threads }, (_, index) => {
    const seed = plan.seed * 2 ** 32 + checkpoint.games * threads + index;
    const workerData: Assignment = { plan, parameters, done, seed, longestSide: checkpoint.longestSide };
    return new Worker(script, { workerData })
      .on("message", (report: Report) => reports.push(report))
      .on("error", (error) => {
        failure = error;
      });
  });

  function save(): void {
    const sum = (field: keyof Report): number => reports.reduce((total, report) => total + report[field], 0);
    checkpoint.done = done[0];
    checkpoint.games += sum("games");
    checkpoint.longestSide = reports.at(-1)?.longestSide ?? checkpoint.longestSide;
    writeCheckpoint(checkpointPath, checkpoint);
    if (sum("wins") > 0) {
      console.error(
        `${(100 * done[0]).toFixed(0).padStart(3)}%: ${checkpoint.games} games, sides up to ${checkpoint.longestSide}, ` +
          `width ${widthAt(plan, done[0])}, ${((100 * sum("wins")) / sum("games")).toFixed(1)}% solved, ` +
          `score ${Math.exp(sum("logScore") / sum("wins")).toFixed(3)}`,
      );
    }
    reports = [];
  }

  const planMs = plan.minutes * 60_000;
  const gamesBefore = checkpoint.games;
  const began = performance.now() - checkpoint.done * planMs;
  while (done[0] < 1 && !signal.aborted && !failure) {
    await sleep(TICK_MS);
    // However short the plan, it is not done before something has been played.
    if (checkpoint.games === gamesBefore && reports.length === 0) continue;
    const now = Math.min(1, (performance.now() - began) / planMs);
    advanceResult(plan, checkpoint.parameters, parameters, [done[0], now]);
    done[0] = now;
    if (done[0] - checkpoint.done >= Math.min(0.1, LONGEST_SILENCE_MS / planMs)) save();
  }
  await Promise.all(workers.map((worker) => worker.terminate()));
  if (failure) throw failure;
  save();
}
