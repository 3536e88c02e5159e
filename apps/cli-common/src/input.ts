import { createReadStream, statSync } from "node:fs";
import type { Readable } from "node:stream";
import {
  assertSolvable,
  BoardError,
  decodeText,
  type ListedBoard,
  parseBoard,
  type ReadOptions,
  streamBoards,
  type WrittenBoard,
} from "@slidewise/core";
import { fileError, inFile, UsageError, warn } from "./errors.ts";
import { MAX_BOARD_BYTES, readUpTo } from "./read-file.ts";

export type InputFlags = Omit<ReadOptions, "onNote">;

export interface ListFlags {
  readonly first?: number;
  readonly every?: number;
}

/** A million moves take under 6 MiB. */
export const MAX_ANSWER_BYTES = 2 ** 23;
/** A writer that is quiet for this long is probably holding the pipe open. */
const QUIET_MS = 100;
/** The largest board that states its size lies within this many bytes. */
const HEAD_BYTES = 2 ** 14;

export function isStdin(path: string | undefined): path is "-" | undefined {
  return path === undefined || path === "-";
}

/** `await readBoard("board.txt")` parses a file, and `readBoard("-")` standard input. Errors name the file. */
export async function readBoard(path: string | undefined, flags: InputFlags = {}): Promise<WrittenBoard> {
  if (isStdin(path) && process.stdin.isTTY) {
    console.error(
      'Waiting for a board, such as "2 3 hot _at". Type or paste it, and end with Ctrl-D if it has no size.',
    );
  }
  const options = optionsOf(flags);
  const bytes = await read(path, MAX_BOARD_BYTES, (head) => isSettled(head, options));
  try {
    return parseBoard(bytes, { ...options, onNote: (note) => warn(isStdin(path) ? note : `${path}: ${note}`) });
  } catch (error) {
    throw isStdin(path) ? error : inFile(path, error);
  }
}

/** The chosen boards of a list, as they come. An error names its file and line. An unsolvable board is one too. */
export async function* readBoards(
  path: string | undefined,
  flags: InputFlags & ListFlags,
): AsyncGenerator<ListedBoard> {
  const { every = 1, first = Infinity } = flags;
  if (isStdin(path) && process.stdin.isTTY) console.error("Waiting for boards. End them with Ctrl-D.");
  let taken = 0;
  try {
    for await (const listed of streamBoards(open(path), optionsOf(flags))) {
      if ((listed.index - 1) % every !== 0) continue;
      yield checked(listed, path);
      if (++taken === first) return;
    }
  } catch (error) {
    throw fileError("read", nameOf(path), error);
  }
}

/** Where a listed board is, for a message. */
export function placeOf(path: string | undefined, { line }: ListedBoard): string {
  return isStdin(path) ? `line ${line}` : `${path}, line ${line}`;
}

export async function readAnswer(path: string): Promise<Uint8Array> {
  if (isStdin(path) && process.stdin.isTTY) console.error("Waiting for an answer. End it with Ctrl-D.");
  const bytes = await read(path, MAX_ANSWER_BYTES, () => false);
  if (bytes.length > MAX_ANSWER_BYTES) throw new UsageError("the answer is over 8 MiB, too long for a million moves");
  return bytes;
}

function optionsOf({ size, blank, goal, metric }: InputFlags): ReadOptions {
  return { size, blank, goal, metric };
}

function checked(listed: ListedBoard, path: string | undefined): ListedBoard {
  try {
    if (listed.error) throw listed.error;
    assertSolvable(listed.board);
    return listed;
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    const { index, line, notes } = listed;
    return { index, line, notes, error: inFile(placeOf(path, listed), error) as BoardError };
  }
}

/** Whether these whole lines already decide the outcome: a side is too long, or they are a board of stated size. */
function isSettled(head: Buffer, options: ReadOptions): boolean {
  const text = decodeText(head);
  if (!text.endsWith("\n")) return false;
  try {
    const { height, width } = parseBoard(head, options);
    // Two numbers above rows of two numbers may yet turn out to be a row.
    return new RegExp(`^\\s*${height}\\s+${width}\\s+${width > 2 ? "" : "[a-z_]"}`, "i").test(text);
  } catch (error) {
    return error instanceof BoardError && error.code === "oversize";
  }
}

function open(path: string | undefined): Readable {
  return isStdin(path) ? process.stdin : createReadStream(path);
}

function nameOf(path: string | undefined): string {
  return isStdin(path) ? "standard input" : path;
}

/** Reads to the end, or just past `limit`, or until the writer pauses and `settled` says that the rest cannot matter. */
async function read(path: string | undefined, limit: number, settled: (head: Buffer) => boolean): Promise<Buffer> {
  if (!isStdin(path) && !isPipe(path)) return readUpTo(path, limit);
  const stream = open(path);
  const chunks: Buffer[] = [];
  let length = 0;
  let timer: NodeJS.Timeout | undefined;
  return new Promise((resolve, reject) => {
    const finish = (): void => {
      clearTimeout(timer);
      stream.destroy();
      resolve(Buffer.concat(chunks));
    };
    stream.on("error", (error) => reject(fileError("read", nameOf(path), error)));
    stream.on("end", finish);
    stream.on("data", (chunk: Buffer) => {
      clearTimeout(timer);
      chunks.push(chunk);
      length += chunk.length;
      if (length > limit) return finish();
      if (length < HEAD_BYTES) timer = setTimeout(() => settled(Buffer.concat(chunks)) && finish(), QUIET_MS);
    });
  });
}

function isPipe(path: string): boolean {
  try {
    return statSync(path).isFIFO();
  } catch {
    // Opening it will say what is wrong.
    return false;
  }
}
