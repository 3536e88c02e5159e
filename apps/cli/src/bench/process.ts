import { type ChildProcess, spawn } from "node:child_process";
import { MAX_ANSWER_BYTES } from "../input.ts";
import { residentKiB, SAMPLE_MS } from "./memory.ts";

/** A shell command, or a program and its arguments. */
export type Invocation = string | readonly string[];

export interface Execution {
  readonly stdout: Buffer;
  /** Only its end. */
  readonly stderr: string;
  readonly seconds: number;
  readonly peakMiB?: number;
  /** How it ended, if not with exit code 0. */
  readonly crash?: string;
  readonly killedFor?: "time" | "output";
}

/** After a solver exits, a process that escaped its group may hold the pipes open. They are given this long. */
const DRAIN_MS = 500;
const STDERR_KEPT = 2000;
const FLOOD_KEPT = 2000;

const running = new Set<ChildProcess>();
process.on("exit", () => running.forEach(killGroup));

/** Runs a solver in a process group of its own, which is killed whole when the solver ends or takes too long. */
export function execute(invocation: Invocation, input: string, killAfterSeconds: number): Promise<Execution> {
  const shell = typeof invocation === "string";
  const [program, ...args] = shell ? [invocation] : invocation;
  // The solver is not this package script, and must not count its start-up.
  const env: NodeJS.ProcessEnv = { ...process.env, npm_lifecycle_event: undefined };
  // As in `pnpm solve`: Node parses these certificates before it runs anything, and a strategy needs no network.
  if (!shell) env.NODE_EXTRA_CA_CERTS = undefined;
  const began = performance.now();
  const child = spawn(program, args, { shell, env, detached: process.platform !== "win32" });
  running.add(child);

  const chunks: Buffer[] = [];
  let outputBytes = 0;
  let stderr = "";
  let peakKiB = 0;
  let killedFor: Execution["killedFor"];
  const sample = (): void => {
    peakKiB = Math.max(peakKiB, child.pid ? residentKiB(child.pid) : 0);
  };
  const kill = (reason: Execution["killedFor"]): void => {
    killedFor ??= reason;
    killGroup(child);
  };
  const sampler = setInterval(sample, SAMPLE_MS);
  const killer = setTimeout(kill, killAfterSeconds * 1000, "time");
  child.stdout.once("data", sample).on("data", (chunk: Buffer) => {
    outputBytes += chunk.length;
    if (outputBytes > MAX_ANSWER_BYTES) kill("output");
    else chunks.push(chunk);
  });
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-STDERR_KEPT);
  });
  // A solver need not read its input.
  child.stdin.on("error", () => {}).end(input);

  return new Promise((resolve) => {
    const ended = (crash: string | undefined): void => {
      const seconds = (performance.now() - began) / 1000;
      clearInterval(sampler);
      clearTimeout(killer);
      killGroup(child);
      running.delete(child);
      const finish = (): void => {
        clearTimeout(drain);
        for (const stream of child.stdio) stream?.destroy();
        const peakMiB = Math.ceil(peakKiB / 1024) || undefined;
        // Judging a flood would hold up the clocks of the other cases.
        const stdout = Buffer.concat(chunks, killedFor === "output" ? FLOOD_KEPT : undefined);
        resolve({ stdout, stderr, seconds, peakMiB, crash, killedFor });
      };
      const drain = setTimeout(finish, DRAIN_MS);
      child.on("close", finish);
    };
    child.on("error", (error) => ended(error.message));
    child.on("exit", (code, signal) => ended(code === 0 ? undefined : (signal ?? `exit code ${code}`)));
  });
}

function killGroup(child: ChildProcess): void {
  try {
    if (child.pid) process.kill(-child.pid, "SIGKILL");
  } catch {
    // The group is gone already, or this is Windows, which has none.
    child.kill("SIGKILL");
  }
}
