import { closeSync, openSync, readSync, statSync } from "node:fs";
import { basename } from "node:path";
import { assertSolvable, parseBoard } from "@slidewise/core";
import { type Case, decodeText } from "@slidewise/web/cases";
import { UsageError } from "../errors.ts";
import { isStdin, readAnswer, readBoard } from "../input.ts";
import { isRun, readRun } from "../run/read-run.ts";

/** A run's first line fits in this. */
const HEADER_BYTES = 4096;

/** The cases of a bench run, or the one case that a board and its answer make. */
export async function readCases(file: string, answerFile: string | undefined): Promise<Case[]> {
  if (holdsRun(file)) {
    if (answerFile !== undefined) throw new UsageError(`${file} is a run, which holds its own answers: give it alone`);
    return casesOfRun(file);
  }
  if (isStdin(file) && answerFile === "-") throw new UsageError("only one of the two files can be standard input");
  const board = await readBoard(file);
  assertSolvable(board);
  const answer = answerFile === undefined ? undefined : decodeText(await readAnswer(answerFile));
  return [{ name: isStdin(file) ? "standard input" : basename(file), board, answer }];
}

function casesOfRun(file: string): Case[] {
  const { cases } = readRun(file);
  if (cases.length === 0) throw new UsageError(`${file} has no finished case yet`);
  // Cases are saved as they end, which is no order to browse in.
  const { compare } = new Intl.Collator("en", { numeric: true });
  return cases
    .toSorted((a, b) => compare(a.name, b.name) || compare(a.solver, b.solver))
    .map(({ name, solver, board, answer, moves, failure }) => ({
      name: `${name} · ${solver} · ${failure ? failure.kind : `${moves} moves`}`,
      board: parseBoard(board),
      answer,
      failure: failure?.message,
    }));
}

/** A pipe can be read only once, so it is taken for a board. Reading the board also reports a missing file. */
function holdsRun(file: string): boolean {
  if (isStdin(file) || !statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  const head = Buffer.alloc(HEADER_BYTES);
  const descriptor = openSync(file, "r");
  try {
    return isRun(decodeText(head.subarray(0, readSync(descriptor, head))));
  } finally {
    closeSync(descriptor);
  }
}
