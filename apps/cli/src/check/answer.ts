import { existsSync } from "node:fs";
import { UsageError } from "@slidewise/cli-common/errors";
import { type InputFlags, isStdin, readAnswer, readBoard } from "@slidewise/cli-common/input";
import {
  type AnswerFormat,
  assertSolvable,
  type Board,
  type Replay,
  replayAnswer,
  type WrittenBoard,
} from "@slidewise/core";

export interface AnswerFlags extends InputFlags {
  readonly format?: AnswerFormat | "json";
}

/** Directions, numbers or lone letters, and whatever parts them. An argument of nothing else is the answer itself. */
const MOVE_TEXT = /left|right|up|down|\b[a-z]\b|[lrud\d\s,;@"'[\]()]/gi;

export function assertOneStdin(boardPath: string | undefined, answer: string): void {
  if (isStdin(boardPath) && isStdin(answer)) {
    throw new UsageError("the board and the answer cannot both be standard input");
  }
}

/** Replays an argument that is an answer's file, `-` for standard input, or the moves themselves. */
export async function replayArgument(board: Board, answer: string, format?: AnswerFlags["format"]): Promise<Replay> {
  const inline = !existsSync(answer) && (answer.startsWith("{") || answer.replace(MOVE_TEXT, "") === "");
  return replayAnswer(board, inline ? answer : await readAnswer(answer), format === "json" ? undefined : format);
}

export async function readBoardAndAnswer(
  boardPath: string,
  answer: string,
  flags: AnswerFlags,
): Promise<Replay & { readonly start: WrittenBoard }> {
  assertOneStdin(boardPath, answer);
  const start = await readBoard(boardPath, flags);
  assertSolvable(start);
  return { start, ...(await replayArgument(start, answer, flags.format)) };
}
