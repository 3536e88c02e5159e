import { fstatSync, statSync } from "node:fs";
import { UsageError } from "@slidewise/cli-common/errors";
import { jsonOf, readInto, readUpTo, withFile } from "@slidewise/cli-common/read-file";
import { BoardError, decodeText } from "@slidewise/core";
import * as v from "valibot";
import {
  type Case,
  CaseSchema,
  HeaderSchema,
  READABLE_VERSIONS,
  RUN_FORMAT,
  type Run,
  withoutRepeats,
} from "./format.ts";
import { falseClaimOf } from "./verify.ts";

/** A run's first line fits in this, with the largest goal. */
const HEADER_BYTES = 2 ** 15;
/** Node's strings end at 512 MiB. */
const MOST_MIB = 500;
const CHUNK_BYTES = 2 ** 20;

/**
 * `readRun("runs/a.jsonl").cases[0].answer`. Every answer is replayed. Throws a `UsageError` that names the file and
 * the line at fault.
 */
export function readRun(path: string): Run {
  const bytes = withFile(path, (descriptor) => {
    const chunks = [readInto(descriptor, Buffer.alloc(HEADER_BYTES))];
    // What is no run may have no end.
    assertRun(decodeText(chunks[0]), path);
    const { size } = fstatSync(descriptor);
    for (let length = HEADER_BYTES; Math.max(size, length) <= MOST_MIB * 2 ** 20; length += CHUNK_BYTES) {
      const chunk = readInto(descriptor, Buffer.alloc(CHUNK_BYTES));
      chunks.push(chunk);
      if (chunk.length < CHUNK_BYTES) return Buffer.concat(chunks);
    }
    throw new UsageError(`${path} is over ${MOST_MIB} MiB, too long for a run`);
  });
  return parseRun(decodeText(bytes), path);
}

/** Whether `path` is a run. A pipe can be read only once, so it is taken for none. */
export function holdsRun(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  return isRun(decodeText(readUpTo(path, HEADER_BYTES)));
}

function isRun(text: string): boolean {
  return jsonOf(text.trimStart().split(/[\r\n]/, 1)[0])?.format === RUN_FORMAT;
}

function assertRun(text: string, path: string): void {
  if (isRun(text)) return;
  const why = text.trim() ? `its first line is not a JSON object with "format":"${RUN_FORMAT}"` : "it is empty";
  throw new UsageError(`${path} is not a run saved by "slidewise bench": ${why}`);
}

export function parseRun(text: string, path: string): Run {
  assertRun(text, path);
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
    const claim = falseClaimOf(record);
    if (claim) throw new UsageError(`${line.where} is damaged: ${claim}. Without that line, bench runs its case again`);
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
