import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";

const BIN = join(import.meta.dirname, "../../../tooling/launcher/src/slidewise.cjs");

export interface Ended {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Sandbox {
  path(name: string): string;
  /** Leaves standard input open. */
  start(args: string[]): { child: ChildProcessWithoutNullStreams; ended: Promise<Ended> };
  run(args: string[], input?: string | Uint8Array): Promise<Ended>;
  /** Runs a POSIX shell script, in which `slidewise` is the command. */
  shell(script: string): Promise<Ended>;
}

/** `await sandbox().run(["generate", "1"])` runs the real command in a folder that lasts as long as the test file. */
export function sandbox(): Sandbox {
  const cwd = mkdtempSync(join(tmpdir(), "slidewise-"));
  afterAll(() => rmSync(cwd, { recursive: true }));
  const launch = (program: string, args: string[]): ReturnType<Sandbox["start"]> => {
    const child = spawn(program, args, {
      cwd,
      env: { ...process.env, NODE: process.execPath, BIN, SLIDEWISE_CACHE: join(cwd, ".tables") },
    });
    child.stdin.on("error", () => {});
    const exit = new Promise<number | null>((resolve) => child.on("close", resolve));
    const all = Promise.all([exit, text(child.stdout), text(child.stderr)]);
    return { child, ended: all.then(([code, stdout, stderr]) => ({ code, stdout, stderr })) };
  };
  const start: Sandbox["start"] = (args) => launch(process.execPath, [BIN, ...args]);
  return {
    path: (name) => join(cwd, name),
    start,
    shell: (script) => launch("sh", ["-c", `slidewise() { "$NODE" "$BIN" "$@"; }; ${script}`]).ended,
    run: (args, input = "") => {
      const { child, ended } = start(args);
      child.stdin.end(input);
      return ended;
    },
  };
}
