import { EXIT, interruption, messageOf, warn } from "@slidewise/cli-common/errors";
import { isStdin } from "@slidewise/cli-common/input";
import { print } from "@slidewise/cli-common/output";
import { reviewHere } from "@slidewise/solver/review";
import { type AnswerFlags, readBoardAndAnswer } from "../check/answer.ts";
import { secondsToSearch } from "../solve/deadline.ts";
import { type HereFlags, resourcesHere } from "../solve/here.ts";
import { reviewJson, reviewText } from "./output.ts";

interface ReviewFlags extends AnswerFlags, HereFlags {
  readonly json?: boolean;
  readonly timeLimit: number;
}

export async function reviewCommand(boardPath: string, answer: string, flags: ReviewFlags): Promise<void> {
  const readyAt = performance.now();
  const { start: board, moves, fault } = await readBoardAndAnswer(boardPath, answer, flags);
  if (fault) {
    warn(messageOf(fault));
    process.exit(EXIT.invalidAnswer);
  }
  const { pool, tables, memoryBytes } = resourcesHere(board, flags);
  const timeLimit = secondsToSearch(flags.timeLimit, readyAt, isStdin(boardPath) || isStdin(answer), pool.size - 1);
  const signal = interruption();
  const review = await reviewHere({ board, moves, timeLimit, memoryBytes }, { signal, pool, tables });
  print(flags.json ? reviewJson(board, review) : reviewText(board, review));
  process.exit(signal.reason ?? 0);
}
