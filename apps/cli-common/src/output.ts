import { writeSync } from "node:fs";
import { fileError } from "./errors.ts";

const STDOUT = 1;
const RETRY_MS = 2;

/**
 * Writes all of `text` to standard output, or throws.
 *
 * `process.stdout` will not do: it takes a short write to a file for a whole one, as under `ulimit -f`.
 */
export function print(text: string): void {
  // A Windows console takes UTF-16, which only the stream knows.
  if (process.platform === "win32" && process.stdout.isTTY) return void process.stdout.write(text);
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(STDOUT, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EPIPE") throw error;
      if (code !== "EAGAIN") throw fileError("write", "the output", error);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}
