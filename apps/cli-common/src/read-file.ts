import { closeSync, openSync, readSync } from "node:fs";
import { fileError } from "./errors.ts";

export const MAX_BOARD_BYTES = 2 ** 20;

/** The file's bytes, or one more than `limit` of them if it is longer or has no end. */
export function readUpTo(path: string, limit: number): Buffer {
  const bytes = Buffer.allocUnsafe(limit + 1);
  let length = 0;
  try {
    const descriptor = openSync(path, "r");
    try {
      for (let got = 1; got > 0 && length <= limit; length += got)
        got = readSync(descriptor, bytes, { offset: length });
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw fileError("read", path, error);
  }
  return bytes.subarray(0, length);
}
