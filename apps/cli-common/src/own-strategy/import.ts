import { Console } from "node:console";
import { writeSync } from "node:fs";
import { Writable } from "node:stream";
import { pathToFileURL } from "node:url";
import type { Strategy } from "@slidewise/core";

const STDERR = 2;

/** The default export of a bundled file, or its only export that is a strategy. */
export async function importStrategy(module: string): Promise<Strategy> {
  logToStderr();
  const exports: Record<string, unknown> = await import(pathToFileURL(module).href).catch((error: unknown) => {
    throw new RangeError(`it failed as it loaded: ${error}`);
  });
  const [strategy, another] = (isStrategy(exports.default) ? [exports.default] : Object.values(exports)).filter(
    isStrategy,
  );
  if (strategy && !another) return strategy;
  throw new RangeError("its default export, or its only strategy, must have a name and a solve function");
}

function isStrategy(value: unknown): value is Strategy {
  const { name, solve } = Object(value);
  return typeof name === "string" && typeof solve === "function";
}

/** Only the answer may reach stdout. A worker's own console would also lose what it logs just before the end. */
function logToStderr(): void {
  const write = (chunk: Buffer, _: unknown, done: () => void): void => {
    writeSync(STDERR, chunk);
    done();
  };
  globalThis.console = new Console(new Writable({ write }));
}
