import { costOf, replayAnswer, score } from "@slidewise/core";
import { boardOf } from "./cases.ts";
import type { Case } from "./format.ts";

/** Replays a stored answer, and says what its case claims that is not so. Throws a `BoardError` for a bad board. */
export function falseClaimOf(record: Case): string | undefined {
  const board = boardOf(record);
  if (record.failure) {
    return record.moves !== undefined || record.score > 0 || record.optimal ? "it failed, yet has a result" : undefined;
  }
  const { moves, fault } = replayAnswer(board, record.answer);
  if (fault) return `its answer does not hold: ${fault.message}`;
  const cost = costOf(board, moves);
  if (record.moves !== cost) return `its answer has ${cost} moves, not ${record.moves ?? "none"}`;
  if (record.score !== score(board, cost)) return `its answer scores ${score(board, cost)}, not ${record.score}`;
  const { lowerBound = 0, optimal } = record;
  if (lowerBound > cost || (optimal && lowerBound < cost)) return `its bound or proof does not fit its ${cost} moves`;
  return undefined;
}
