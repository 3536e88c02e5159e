import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { fileError, UsageError } from "@slidewise/cli-common/errors";
import { BoardError, decodeText } from "@slidewise/core";
import * as v from "valibot";
import { boardOf } from "./cases.ts";
import {
  type Case,
  CaseSchema,
  HeaderSchema,
  READABLE_VERSIONS,
  RUN_FORMAT,
  type Run,
  withoutRepeats,
} from "./format.ts";

/** A run's first line fits in this, with the largest goal. */
const HEADER_BYTES = 2 ** 15;

/** `readRun("runs/a.jsonl").cases[0].answer`. Throws a `UsageError` that names the file and the line at fault. */
export function readRun(path: string): Run {
  try {
    return parseRun(decodeText(readFileSync(path)), path);
  } catch (error) {
    throw fileError("read", path, error);
  }
}

/** Whether `path` is a run. A pipe can be read only once, so it is taken for none. */
export function holdsRun(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const head = Buffer.alloc(HEADER_BYTES);
  const descriptor = openSync(path, "r");
  try {
    return isRun(decodeText(head.subarray(0, readSync(descriptor, head))));
  } finally {
    closeSync(descriptor);
  }
}

function isRun(text: string): boolean {
  return jsonOf(text.trimStart().split(/[\r\n]/, 1)[0])?.format === RUN_FORMAT;
}

export function parseRun(text: string, path: string): Run {
  if (!isRun(text)) {
    const why = text.trim() ? `its first line is not a JSON object with "format":"${RUN_FORMAT}"` : "it is empty";
    throw new UsageError(`${path} is not a run saved by "slidewise bench": ${why}`);
  }
  const [first, ...lines] = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ text: line.trim(), where: `${path}, line ${index + 1}` }))
    .filter((line) => line.text);
  const version = jsonOf(first.text)?.version;
  if (!READABLE_VERSIONS.some((known) => known === version)) {
    const known = READABLE_VERSIONS.join(" and ");
    throw new UsageError(`${path} is a run of version ${JSON.stringify(version)}, and this slidewise reads ${known}`);
  }
  const header = checked(HeaderSchema, first);
  // A kill can cut the last line short. That case simply has not been done. A line that has its end is no such cut.
  if (!jsonOf(lines.at(-1)?.text ?? "") && !/\},?\s*[\r\n]$/.test(text.slice(-80))) lines.pop();
  return { header, cases: withoutRepeats(lines.map(caseOf)) };
}

interface NumberedLine {
  readonly text: string;
  readonly where: string;
}

function caseOf(line: NumberedLine): Case {
  if (isRun(line.text)) throw new UsageError(`${line.where} starts another run: join runs with "slidewise merge"`);
  const record = checked(CaseSchema, line);
  try {
    boardOf(record);
  } catch (error) {
    throw error instanceof BoardError ? new UsageError(`${line.where}: ${error.message}`) : error;
  }
  return record;
}

function checked<Schema extends v.GenericSchema>(schema: Schema, { text, where }: NumberedLine): v.InferOutput<Schema> {
  const result = v.safeParse(schema, jsonOf(text));
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  throw new UsageError(
    `${where} is damaged: ${field ? `its "${field}" is missing or wrong` : "it is not a JSON object"}`,
  );
}

function jsonOf(line: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
