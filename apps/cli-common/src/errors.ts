import { constants } from "node:os";
import { BoardError, type Remedy } from "@slidewise/core";
import { printable } from "./terminal.ts";

export const EXIT = {
  invalidAnswer: 1,
  badInput: 2,
  unsolvable: 3,
  unfinished: 4,
  SIGPIPE: 141,
} as const;

/** From this call on, Ctrl-C, SIGTERM and any of `others` abort the signal, with the exit code as its reason. */
export function interruption(...others: NodeJS.Signals[]): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", ...others] as const) {
    process.on(name, () => controller.abort(128 + constants.signals[name]));
  }
  return controller.signal;
}

/** Something that the user can mend. Its message is printed without a stack trace, and the command exits 2. */
export class UsageError extends Error {}

/** The exit code for an error that needs only its message, or `undefined` for a bug. */
export function exitCodeOf(error: unknown): number | undefined {
  if (error instanceof BoardError) return error.code === "unsolvable" ? EXIT.unsolvable : EXIT.badInput;
  return error instanceof UsageError || (error instanceof Error && "syscall" in error) ? EXIT.badInput : undefined;
}

/** The message of an error or of an answer's fault, with the flags that would mend it. */
export function messageOf({ message, remedies = [] }: Pick<BoardError, "message" | "remedies">): string {
  const advice = remedies.map((remedy) => `${flagOf(remedy)} to ${remedy.to}`);
  return advice.length > 0 ? `${message}. Give ${advice.join(", or ")}` : message;
}

function flagOf({ option, value }: Remedy): string {
  if (option === "each") return "solve --each";
  if (value === undefined) return `--${option}`;
  if (typeof value === "object") return `--${option} ${value.height}x${value.width}`;
  return `--${option} ${/^\w[\w-]*$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`}`;
}

export function warn(message: string): void {
  console.error(`slidewise: ${printable(message)}`);
}

/** Ends the process with the error's message and code. A bug is thrown on, for its stack. */
export function fail(error: unknown): never {
  // A reader that has seen enough, such as `head`, needs no message, and must not hide a verdict.
  if ((error as NodeJS.ErrnoException)?.code === "EPIPE") process.exit(process.exitCode || EXIT.SIGPIPE);
  const code = exitCodeOf(error);
  if (code === undefined) throw error;
  warn(messageOf(error as Error));
  process.exit(code);
}

/** Says which file a bad board came from. */
export function inFile(path: string, error: unknown): unknown {
  return error instanceof BoardError ? new BoardError(error.code, `${path}: ${messageOf(error)}`) : error;
}

/** Turns a failed file operation into a message that names the file. */
export function fileError(verb: "read" | "write", path: string, error: unknown): unknown {
  if (!(error instanceof Error && "syscall" in error)) return error;
  return new UsageError(`cannot ${verb} ${path}: ${error.message.replace(/^\w+: |, \w+( '.*)?$/g, "")}`);
}

/** Runs file operations, and throws the `fileError` of one that fails. */
export function onFile<Result>(verb: "read" | "write", path: string, operate: () => Result): Result {
  try {
    return operate();
  } catch (error) {
    throw fileError(verb, path, error);
  }
}
