import { EXIT, messageOf, warn } from "@slidewise/cli-common/errors";
import { print } from "@slidewise/cli-common/output";
import { score } from "@slidewise/core";
import { type AnswerFlags, readBoardAndAnswer } from "./answer.ts";

export async function checkCommand(boardPath: string, answer = "-", flags: AnswerFlags = {}): Promise<void> {
  const { start, moves, fault } = await readBoardAndAnswer(boardPath, answer, flags);
  if (fault) {
    warn(messageOf(fault));
    process.exitCode = EXIT.invalidAnswer;
  } else console.error(`Moves = ${moves.length}`);
  print(`Score = ${fault ? 0 : score(start, moves.length)}\n`);
}
