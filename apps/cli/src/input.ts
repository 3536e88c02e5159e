import { createReadStream } from "node:fs";
import type { Readable } from "node:stream";
import { BoardError, parseBoard, type WrittenBoard } from "@slidewise/core";
import { fileError, inFile, UsageError } from "./errors.ts";

const MAX_BOARD_BYTES = 2 ** 20;
/** 100,000 moves in UTF-16 take under 2 MiB. */
export const MAX_ANSWER_BYTES = 2 ** 23;
/** A writer that is quiet for this long is probably holding the pipe open. */
const QUIET_MS = 100;
/** Any board's first rows lie within this many bytes. */
const HEAD_BYTES = 4096;

export function isStdin(path: string | undefined): path is "-" | undefined {
  return path === undefined || path === "-";
}

/** `await readBoard("board.txt")` parses a file, and `readBoard("-")` standard input. Errors name the file. */
export async function readBoard(path: string | undefined): Promise<WrittenBoard> {
  if (isStdin(path) && process.stdin.isTTY) {
    console.error(
      'Waiting for a board, such as "2 3 hot _at". Type or paste it, and end with Ctrl-D if it has no size.',
    );
  }
  const bytes = await read(path, MAX_BOARD_BYTES, isSettled);
  try {
    return parseBoard(bytes);
  } catch (error) {
    throw isStdin(path) ? error : inFile(path, error);
  }
}

export async function readAnswer(path: string): Promise<Uint8Array> {
  if (isStdin(path) && process.stdin.isTTY) console.error("Waiting for an answer. End it with Ctrl-D.");
  const bytes = await read(path, MAX_ANSWER_BYTES, () => false);
  if (bytes.length > MAX_ANSWER_BYTES) throw new UsageError("the answer is over 8 MiB, too long for 100,000 moves");
  return bytes;
}

/** Whether these first lines already decide the outcome: a side is too long, or they are a whole board of stated size. */
function isSettled(head: Buffer, quiet: boolean): boolean {
  try {
    parseBoard(head);
    return quiet && /^\s*\d+\s+\d+\s+[a-z_].*\n$/is.test(head.toString());
  } catch (error) {
    return error instanceof BoardError && error.code === "oversize" && (!quiet || head.includes("\n"));
  }
}

/** Reads to the end, or just past `limit`, or until `settled` says that the rest cannot matter. */
function read(path: string | undefined, limit: number, settled: typeof isSettled): Promise<Buffer> {
  const stream: Readable = isStdin(path) ? process.stdin : createReadStream(path);
  const chunks: Buffer[] = [];
  let length = 0;
  let timer: NodeJS.Timeout | undefined;
  return new Promise((resolve, reject) => {
    const finish = (): void => {
      clearTimeout(timer);
      stream.destroy();
      resolve(Buffer.concat(chunks));
    };
    stream.on("error", (error) => reject(fileError("read", isStdin(path) ? "standard input" : path, error)));
    stream.on("end", finish);
    stream.on("data", (chunk: Buffer) => {
      clearTimeout(timer);
      chunks.push(chunk);
      length += chunk.length;
      const headJustFilled = length >= HEAD_BYTES && length - chunk.length < HEAD_BYTES;
      if (length > limit || (headJustFilled && settled(Buffer.concat(chunks), false))) return finish();
      if (length < HEAD_BYTES) timer = setTimeout(() => settled(Buffer.concat(chunks), true) && finish(), QUIET_MS);
    });
  });
}
