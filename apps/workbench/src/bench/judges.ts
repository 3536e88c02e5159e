import { type ChildProcess, spawn } from "node:child_process";
import { UsageError, warn } from "@slidewise/cli-common/errors";
import type { Case, Settings } from "../run/format.ts";
import type { Task } from "./attempt.ts";
import type { JudgeMessage, JudgeRequest } from "./judge.ts";
import { kill } from "./process-tree.ts";

export interface Schedule {
  readonly settings: Settings;
  readonly jobs: number;
  /** Ends the cases that are running, with no verdict. */
  readonly signal: AbortSignal;
  readonly save: (record: Case) => void;
}

interface Judge {
  readonly child: ChildProcess;
  /** How it ended. */
  readonly ended: Promise<string>;
}

/** Runs the tasks in order, `jobs` at a time. When it settles, no solver is left running. */
export async function runTasks(tasks: readonly Task[], { settings, jobs, signal, save }: Schedule): Promise<void> {
  const judges = await startJudges(Math.min(jobs, tasks.length));
  const dismiss = (): void => {
    for (const { child } of judges) if (child.connected) child.disconnect();
  };
  const queue = tasks.values();
  try {
    if (signal.aborted) return;
    signal.addEventListener("abort", dismiss);
    await Promise.all(
      judges.map(async (judge) => {
        for (const task of queue) save(await attemptBy(judge, { task, settings }));
      }),
    );
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    dismiss();
    await Promise.all(judges.map(({ ended }) => ended));
  }
}

/** All are ready before any case begins, so that no case shares the cores with their start. */
async function startJudges(count: number): Promise<Judge[]> {
  const starts = await Promise.allSettled(Array.from({ length: count }, startJudge));
  const judges = starts.flatMap((start) => (start.status === "fulfilled" ? [start.value] : []));
  const refused = starts.find((start) => start.status === "rejected");
  if (!refused) return judges;
  const { code, message } = refused.reason as NodeJS.ErrnoException;
  const cause = code === "EMFILE" ? "too many open files (see ulimit -n)" : message;
  if (judges.length === 0) throw new UsageError(`cannot start a process to run the cases: ${cause}`);
  warn(`running ${judges.length} cases at a time, not ${count}: ${cause}`);
  return judges;
}

function startJudge(): Promise<Judge> {
  return new Promise((resolve, reject) => {
    // Detached, so that Ctrl-Z stops only `bench`, and a case that has begun still gets its true time.
    const child = spawn(process.execPath, [process.argv[1], "bench-judge"], {
      stdio: ["ignore", "ignore", "inherit", "ipc"],
      detached: process.platform !== "win32",
    });
    const ended = new Promise<string>((done) => child.once("exit", (code, name) => done(name ?? `exit code ${code}`)));
    ended.then((how) => reject(new Error(`it ended with ${how}`)));
    child.on("error", reject).once("message", () => resolve({ child, ended }));
  });
}

function attemptBy({ child, ended }: Judge, request: JudgeRequest): Promise<Case> {
  return new Promise((resolve, reject) => {
    let solverPid: number | undefined;
    const lost = async (): Promise<void> => {
      if (solverPid) kill(-solverPid);
      const { solver, name } = request.task;
      reject(new UsageError(`the process that timed ${solver.name} on ${name} ended with ${await ended}`));
    };
    const heard = (message: JudgeMessage): void => {
      if ("solverPid" in message) solverPid = message.solverPid;
      else child.off("message", heard).off("disconnect", lost);
      if ("record" in message) resolve(message.record);
      if ("error" in message) reject(new UsageError(message.error));
    };
    child.on("message", heard).once("disconnect", lost);
    child.send(request, (error) => error && lost());
  });
}
