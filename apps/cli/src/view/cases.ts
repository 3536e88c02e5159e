import { basename } from "node:path";
import { UsageError } from "@slidewise/cli-common/errors";
import { type InputFlags, isStdin, readAnswer, readBoard } from "@slidewise/cli-common/input";
import { assertSolvable, decodeText, isContest } from "@slidewise/core";
import type { Case } from "@slidewise/web/cases";
import { boardOf, inOrder } from "@slidewise/workbench/cases";
import { holdsRun, readRun } from "@slidewise/workbench/read-run";

/** The cases of a bench run, or the one case that a board and its answer make. */
export async function readCases(file: string, answerFile?: string, flags: InputFlags = {}): Promise<Case[]> {
  if (!isStdin(file) && holdsRun(file)) {
    if (answerFile !== undefined) throw new UsageError(`${file} is a run, which holds its own answers: give it alone`);
    const flag = (["metric", "goal", "size", "blank"] as const).find((name) => flags[name] !== undefined);
    if (flag) throw new UsageError(`${file} is a run, which holds its own boards and rules: leave out --${flag}`);
    return casesOfRun(file);
  }
  if (isStdin(file) && answerFile === "-") throw new UsageError("only one of the two files can be standard input");
  const board = await readBoard(file, flags);
  assertSolvable(board);
  const answer = answerFile === undefined ? undefined : decodeText(await readAnswer(answerFile));
  return [{ name: isStdin(file) ? "standard input" : basename(file), board, answer }];
}

function casesOfRun(file: string): Case[] {
  const { cases } = readRun(file);
  if (cases.length === 0) throw new UsageError(`${file} has no finished case yet`);
  return inOrder(cases).map((record) => {
    const { name, answer, solver, moves, score, seconds, lowerBound, failure } = record;
    const board = boardOf(record);
    const result = { solver, moves, score: isContest(board) ? score : undefined, seconds, lowerBound, failure };
    return { name, board, answer, result };
  });
}
