import { readFileSync } from "node:fs";
import { BoardError, parseBoard } from "@slidewise/core";
import * as v from "valibot";
import { fileError, UsageError } from "../errors.ts";
import { type Case, CaseSchema, HeaderSchema, RUN_FORMAT, RUN_VERSION, type Run, withoutRepeats } from "./format.ts";

/** `readRun("runs/a.jsonl").cases[0].answer`. Throws a `UsageError` that names the file and the line at fault. */
export function readRun(path: string): Run {
  try {
    return parseRun(new TextDecoder().decode(readFileSync(path)), path);
  } catch (error) {
    throw fileError("read", path, error);
  }
}

/** Whether a file that starts with this text is a run rather than a board. */
export function isRun(text: string): boolean {
  return jsonOf(text.trimStart().split("\n", 1)[0])?.format === RUN_FORMAT;
}

export function parseRun(text: string, path: string): Run {
  if (!isRun(text)) throw new UsageError(`${path} is not a run saved by "slidewise bench"`);
  const [first, ...lines] = text.trimStart().split("\n");
  const version = jsonOf(first)?.version;
  if (version !== RUN_VERSION) {
    throw new UsageError(
      `${path} is a run of version ${JSON.stringify(version)}, and this slidewise reads version ${RUN_VERSION}`,
    );
  }
  const header = checked(HeaderSchema, first, `${path}, line 1`);
  // A kill can cut the last line short. That case simply has not been done.
  if (!jsonOf(lines[lines.length - 1] ?? "")) lines.pop();
  const cases: Case[] = [];
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue;
    const where = `${path}, line ${index + 2}`;
    const record = checked(CaseSchema, line, where);
    try {
      parseBoard(record.board);
    } catch (error) {
      throw error instanceof BoardError ? new UsageError(`${where}: ${error.message}`) : error;
    }
    cases.push(record);
  }
  return { header, cases: withoutRepeats(cases) };
}

function checked<Schema extends v.GenericSchema>(schema: Schema, line: string, where: string): v.InferOutput<Schema> {
  const result = v.safeParse(schema, jsonOf(line));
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
