import { closeSync, openSync, readSync } from "node:fs";
import { onFile } from "./errors.ts";

export const MAX_BOARD_BYTES = 2 ** 20;
/** Node reads less than 2 GiB at a time. */
const READ_BYTES = 2 ** 30;

/** The file's bytes, or one more than `limit` of them if it is longer or has no end. */
export function readUpTo(path: string, limit: number): Buffer {
  return withFile(path, (descriptor) => readInto(descriptor, Buffer.allocUnsafe(limit + 1)));
}

export function withFile<Result>(path: string, read: (descriptor: number) => Result): Result {
  const descriptor = onFile("read", path, () => openSync(path, "r"));
  try {
    return onFile("read", path, () => read(descriptor));
  } finally {
    closeSync(descriptor);
  }
}

/** Returns the part of `into` that it has filled: all of it, unless the file ends. A pipe gives its bytes in pieces. */
export function readInto<Bytes extends Uint8Array>(descriptor: number, into: Bytes): Bytes {
  let length = 0;
  for (let got = 1; got > 0 && length < into.length; length += got) {
    got = readSync(descriptor, into.subarray(length, length + READ_BYTES));
  }
  return into.subarray(0, length) as Bytes;
}

/** Nothing if the text is not JSON. */
export function jsonOf<Value = Record<string, unknown>>(text: string): Value | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
