import { type ChildProcess, spawn } from "node:child_process";
import { UsageError, warn } from "@slidewise/cli-common/errors";
import type { Case, Settings } from "../run/format.ts";
import type { Task } from "./attempt.ts";
import type { LaneNews, LaneOrder } from "./lane.ts";
import { kill } from "./process-tree.ts";

export interface Schedule {
  readonly settings: Settings;
  readonly jobs: number;
  /** Ends the cases that are running, with no verdict. */
  readonly signal: AbortSignal;
  readonly save: (record: Case) => void;
}

interface Lane {
  readonly child: ChildProcess;
  /** How it ended. */
  readonly ended: Promise<string>;
}

/** Runs the tasks in order, `jobs` at a time. When it settles, no solver is left running. */
export async function runInLanes(tasks: readonly Task[], { settings, jobs, signal, save }: Schedule): Promise<void> {
  const lanes = await startLanes(Math.min(jobs, tasks.length));
  const dismiss = (): void => {
    for (const { child } of lanes) if (child.connected) child.disconnect();
  };
  const queue = tasks.values();
  try {
    if (signal.aborted) return;
    signal.addEventListener("abort", dismiss);
    await Promise.all(
      lanes.map(async (lane) => {
        for (const task of queue) save(await attemptIn(lane, { task, settings }));
      }),
    );
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    dismiss();
    await Promise.all(lanes.map(({ ended }) => ended));
  }
}

/** All are ready before any case begins, so that no case shares the cores with their start. */
async function startLanes(count: number): Promise<Lane[]> {
  const starts = await Promise.allSettled(Array.from({ length: count }, startLane));
  const lanes = starts.flatMap((start) => (start.status === "fulfilled" ? [start.value] : []));
  const refused = starts.find((start) => start.status === "rejected");
  if (!refused) return lanes;
  const { code, message } = refused.reason as NodeJS.ErrnoException;
  const cause = code === "EMFILE" ? "too many open files (see ulimit -n)" : message;
  if (lanes.length === 0) throw new UsageError(`cannot start a process to run the cases: ${cause}`);
  warn(`running ${lanes.length} cases at a time, not ${count}: ${cause}`);
  return lanes;
}

function startLane(): Promise<Lane> {
  return new Promise((resolve, reject) => {
    // Detached, so that Ctrl-Z stops only `bench`, and a case that has begun still gets its true time.
    const child = spawn(process.execPath, [process.argv[1], "bench-lane"], {
      stdio: ["ignore", "ignore", "inherit", "ipc"],
      detached: process.platform !== "win32",
    });
    const ended = new Promise<string>((done) => child.once("exit", (code, name) => done(name ?? `exit code ${code}`)));
    ended.then((how) => reject(new Error(`it ended with ${how}`)));
    child.on("error", reject).once("message", () => resolve({ child, ended }));
  });
}

function attemptIn({ child, ended }: Lane, order: LaneOrder): Promise<Case> {
  return new Promise((resolve, reject) => {
    let solverPid: number | undefined;
    const lost = async (): Promise<void> => {
      if (solverPid) kill(-solverPid);
      const { solver, name } = order.task;
      reject(new UsageError(`the process that timed ${solver.name} on ${name} ended with ${await ended}`));
    };
    const heard = (news: LaneNews): void => {
      if ("solverPid" in news) solverPid = news.solverPid;
      else child.off("message", heard).off("disconnect", lost);
      if ("record" in news) resolve(news.record);
      if ("error" in news) reject(new UsageError(news.error));
    };
    child.on("message", heard).once("disconnect", lost);
    child.send(order, (error) => error && lost());
  });
}
