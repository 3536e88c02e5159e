import { randomUUID } from "node:crypto";
import { UsageError } from "@slidewise/cli-common/errors";
import { MAX_ANSWER_BYTES } from "@slidewise/cli-common/input";
import { execa } from "execa";
import { raisedPeak, SAMPLE_MS } from "./memory.ts";
import { followTree, kill } from "./process-tree.ts";

/** A shell command, or a program and its arguments. */
export type Invocation = string | readonly string[];

export interface ExecuteOptions {
  readonly input: string;
  readonly killAfterSeconds: number;
  readonly onStart?: (pid: number) => void;
}

export interface Execution {
  readonly stdout: Buffer;
  /** Only its end. */
  readonly stderr: string;
  /** Until its exit or the last of its output, whichever is later. */
  readonly seconds: number;
  readonly peakMiB?: number;
  /** How it ended, if not with exit code 0. */
  readonly crash?: string;
  readonly killedFor?: "time" | "output";
}

/** After a solver exits, a process that escaped its group may hold the pipes open. They are given this long. */
const DRAIN_MS = 500;
const STDERR_KEPT = 2000;

/** Runs a solver in a process group of its own. Nothing that it starts outlives it, or this process. */
export async function execute(
  invocation: Invocation,
  { input, killAfterSeconds, onStart }: ExecuteOptions,
): Promise<Execution> {
  const shell = typeof invocation === "string";
  const [program, ...args] = shell ? [invocation] : invocation;
  const mark = randomUUID();
  const env = {
    SLIDEWISE_CASE: mark,
    // The solver is not this package script, and must not count its start-up.
    npm_lifecycle_event: undefined,
    // As in `pnpm solve`: Node parses these certificates before it runs anything, and a strategy needs no network.
    ...(!shell && { NODE_EXTRA_CA_CERTS: undefined }),
  };
  const treeOf = followTree(mark);
  const began = performance.now();
  const child = execa(program, args, {
    shell,
    env,
    input,
    detached: process.platform !== "win32",
    timeout: killAfterSeconds * 1000,
    killSignal: "SIGKILL",
    buffer: false,
    reject: false,
  });
  const { pid } = child;
  // The machine is short of something, which is no verdict on the solver.
  if (pid === undefined) throw new UsageError(`cannot start a solver: ${(await child).originalMessage}`);
  const killTree = (): void => [-pid, ...treeOf(pid)].forEach(kill);
  process.on("exit", killTree);
  onStart?.(pid);

  const chunks: Buffer[] = [];
  let [outputBytes, peakKiB, endedAt, stderr] = [0, 0, began, ""];
  const sample = (): void => {
    peakKiB = raisedPeak(peakKiB, pid, treeOf(pid));
  };
  const sampler = setInterval(sample, SAMPLE_MS);
  child.stdout.on("data", (chunk: Buffer) => {
    endedAt = performance.now();
    outputBytes += chunk.length;
    if (outputBytes > MAX_ANSWER_BYTES) killTree();
    else chunks.push(chunk);
  });
  child.stdout.once("data", sample);
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-STDERR_KEPT);
  });
  let drain: NodeJS.Timeout | undefined;
  child.once("exit", () => {
    endedAt = performance.now();
    kill(-pid);
    drain = setTimeout(() => {
      // What is waiting in the pipes is taken first.
      setImmediate(() => [child.stdout, child.stderr].map((stream) => stream.destroy()));
    }, DRAIN_MS);
  });

  const { timedOut } = await child;
  clearInterval(sampler);
  clearTimeout(drain);
  killTree();
  process.off("exit", killTree);
  const { exitCode, signalCode } = child;
  return {
    stdout: Buffer.concat(chunks),
    stderr,
    seconds: (endedAt - began) / 1000,
    peakMiB: Math.ceil(peakKiB / 1024) || undefined,
    crash: exitCode === 0 ? undefined : (signalCode ?? `exit code ${exitCode}`),
    killedFor: outputBytes > MAX_ANSWER_BYTES ? "output" : timedOut && exitCode !== 0 ? "time" : undefined,
  };
}
