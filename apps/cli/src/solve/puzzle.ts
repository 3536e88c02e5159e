import { messageOf, UsageError } from "@slidewise/cli-common/errors";
import { readBoard } from "@slidewise/cli-common/input";
import { boardOfSeed, isGoalName } from "@slidewise/cli-common/seeded-board";
import { assertSolvable, replayAnswer, type Solution, type WrittenBoard } from "@slidewise/core";
import { assertOneStdin, replayArgument } from "../check/answer.ts";
import type { SolveFlags } from "./plan.ts";

/** The solvable board of the file or of `--scramble`, and the moves of `--initial`. */
export async function readPuzzle(
  file: string | undefined,
  flags: SolveFlags,
): Promise<{ readonly board: WrittenBoard; readonly initial?: Solution }> {
  const { scramble, initial } = flags;
  if (scramble !== undefined && file !== undefined) throw new UsageError("--scramble makes the board, so give no file");
  if (scramble === undefined && initial !== undefined) assertOneStdin(file, initial);
  const board = scramble === undefined ? await readBoard(file, flags) : scrambled(scramble, flags);
  assertSolvable(board);
  if (initial === undefined) return { board };
  const { moves, fault } = await replayArgument(board, initial, flags.initialFormat);
  if (!fault) return { board, initial: moves };
  throw new UsageError(`in --initial, ${messageOf(fault).replace("--format", "--initial-format")}`);
}

/** The goal after the moves. Its tiles are numbers from 1, unless it lists its own. */
function scrambled(moves: string, { size, blank, goal = "sorted", metric }: SolveFlags): WrittenBoard {
  const isNamed = isGoalName(goal);
  if (isNamed && !size) throw new UsageError("--scramble needs --size, like 4x4, or a --goal that is a board");
  const solved = boardOfSeed(1, { size, blank, goal, metric, scramble: 0, alphabet: isNamed ? "distinct" : undefined });
  const { board, fault } = replayAnswer(solved, moves, "notation");
  if (fault && fault.code !== "unsolved") {
    const hint = /^\d+$/.test(moves)
      ? "solve takes the moves themselves, like R2D2"
      : fault.message.replace("answer is", "scramble is");
    throw new UsageError(`in --scramble, ${hint}`);
  }
  return { ...solved, tiles: board.tiles, ...(isNamed && { symbols: "numbers" }) };
}
