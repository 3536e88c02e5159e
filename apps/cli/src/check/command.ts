import { existsSync } from "node:fs";
import { EXIT, messageOf, UsageError, warn } from "@slidewise/cli-common/errors";
import { type InputFlags, isStdin, readAnswer, readBoard } from "@slidewise/cli-common/input";
import { print } from "@slidewise/cli-common/output";
import { type AnswerFormat, assertSolvable, replayAnswer, score } from "@slidewise/core";

export interface CheckFlags extends InputFlags {
  readonly format?: AnswerFormat | "json";
}

/** Directions, numbers or lone letters, and whatever parts them. An argument of nothing else is the answer itself. */
const MOVE_TEXT = /left|right|up|down|\b[a-z]\b|[lrud\d\s,;@"'[\]()]/gi;

export async function checkCommand(boardPath: string, answer = "-", flags: CheckFlags = {}): Promise<void> {
  if (isStdin(boardPath) && isStdin(answer)) {
    throw new UsageError("the board and the answer cannot both be standard input");
  }
  const board = await readBoard(boardPath, flags);
  assertSolvable(board);
  const inline = !existsSync(answer) && (answer.startsWith("{") || answer.replace(MOVE_TEXT, "") === "");
  const format = flags.format === "json" ? undefined : flags.format;
  const { moves, fault } = replayAnswer(board, inline ? answer : await readAnswer(answer), format);
  if (fault) {
    warn(messageOf(fault));
    process.exitCode = EXIT.invalidAnswer;
  } else console.error(`Moves = ${moves.length}`);
  print(`Score = ${fault ? 0 : score(board, moves.length)}\n`);
}
