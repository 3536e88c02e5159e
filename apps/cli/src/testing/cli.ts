import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";

const BIN = join(import.meta.dirname, "../../../../tooling/launcher/src/slidewise.js");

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
}

/** `await sandbox().run(["generate", "1"])` runs the real command in a folder that lasts as long as the test file. */
export function sandbox(): Sandbox {
  const cwd = mkdtempSync(join(tmpdir(), "slidewise-"));
  afterAll(() => rmSync(cwd, { recursive: true }));
  const start: Sandbox["start"] = (args) => {
    const child = spawn(process.execPath, [BIN, ...args], { cwd });
    child.stdin.on("error", () => {});
    const exit = new Promise<number | null>((resolve) => child.on("close", resolve));
    const all = Promise.all([exit, text(child.stdout), text(child.stderr)]);
    return { child, ended: all.then(([code, stdout, stderr]) => ({ code, stdout, stderr })) };
  };
  return {
    path: (name) => join(cwd, name),
    start,
    run: (args, input = "") => {
      const { child, ended } = start(args);
      child.stdin.end(input);
      return ended;
    },
  };
}
