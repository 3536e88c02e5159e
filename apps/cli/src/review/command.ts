import { EXIT, messageOf, warn } from "@slidewise/cli-common/errors";
import { isStdin } from "@slidewise/cli-common/input";
import { print } from "@slidewise/cli-common/output";
import { reviewHere } from "@slidewise/solver/review";
import { type AnswerFlags, readBoardAndAnswer } from "../check/answer.ts";
import { type HereFlags, searchesHere } from "../solve/searches-here.ts";
import { reviewJson, reviewText } from "./output.ts";

interface ReviewFlags extends AnswerFlags, HereFlags {
  readonly json?: boolean;
}

export async function reviewCommand(boardPath: string, answer: string, flags: ReviewFlags): Promise<void> {
  const readyAt = performance.now();
  const { start: board, moves, fault } = await readBoardAndAnswer(boardPath, answer, flags);
  if (fault) {
    warn(messageOf(fault));
    process.exit(EXIT.invalidAnswer);
  }
  const { limits, resources } = searchesHere(board, flags, readyAt, isStdin(boardPath) || isStdin(answer));
  const review = await reviewHere({ board, moves, ...limits }, resources);
  print(flags.json ? reviewJson(board, review) : reviewText(board, review));
  process.exit(resources.signal.reason ?? 0);
}
