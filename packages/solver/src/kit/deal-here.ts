import {
  type Board,
  createRandom,
  type GenerateOptions,
  generateBoard,
  goalOf,
  isSolved,
  isStage,
  type Random,
  type Solution,
  type WrittenBoard,
} from "@slidewise/core";
import { assertAmount } from "../search/request.ts";
import { solve } from "../search/solve.ts";
import { atDistance, type BoundedBoard, isProved, narrowed } from "./at-distance.ts";
import { walkFrom } from "./walks.ts";

/** A side that is left out is the other side, or the goal's, or 4. Tiles all differ unless `alphabet` is given. */
export interface DealOptions extends Omit<GenerateOptions, "scramble"> {
  /** The moves of the shortest solution, from 1 to 10,000. Without it the board is fully shuffled. */
  readonly distance?: number;
  /** The same seed and options give the same board on every machine. The default is random. */
  readonly seed?: number;
  /** The seconds after which it settles for a range of distances, 3 by default. It never changes the board. */
  readonly timeLimit?: number;
}

export interface Deal extends WrittenBoard {
  /** The moves of the shortest solution are within this range. The two are equal if it is proved. */
  readonly distance: { readonly atLeast: number; readonly atMost: number };
  /** A solution of `distance.atMost` moves. */
  readonly solution: Solution;
}

const MOST_DISTANCE = 10_000;

/** `deal`, on the calling thread. */
export async function dealHere(options: DealOptions = {}): Promise<Deal> {
  const { distance, seed = Math.floor(Math.random() * 2 ** 32), timeLimit = 3, alphabet = "distinct" } = options;
  const { goal, metric } = options;
  const began = performance.now();
  if (distance !== undefined && !(Number.isInteger(distance) && distance >= 1 && distance <= MOST_DISTANCE)) {
    throw new RangeError(`distance must be a whole number from 1 to ${MOST_DISTANCE}, not ${distance}`);
  }
  assertAmount("timeLimit", timeLimit);
  const model = typeof goal === "object" && "tiles" in goal ? goal : undefined;
  const { height = model?.height ?? options.width ?? 4, width = model?.width ?? height } = options;
  const mixed = generateBoard(seed, { height, width, alphabet, goal, metric });
  if (isStage(mixed)) throw new RangeError("a deal needs a whole goal: deal first, and then give the board its stage");
  const random = createRandom(seed);
  let dealt: BoundedBoard;
  if (distance === undefined) dealt = await shuffled(mixed, random);
  else {
    const chosen = await atDistance(goalOf(mixed), distance, random);
    if (chosen.doubt !== undefined && options.seed !== undefined) {
      throw new Error(`the board of seed ${seed} cannot be dealt here, since a search failed: ${chosen.doubt}`);
    }
    const secondsLeft = timeLimit - (performance.now() - began) / 1000;
    const isSettled = isProved(chosen) || secondsLeft <= 0;
    dealt = isSettled ? chosen : await narrowed(chosen, { strategy: "exact", timeLimit: secondsLeft });
  }
  const { board, moves, lowerBound } = dealt;
  return { ...mixed, tiles: board.tiles, distance: { atLeast: lowerBound, atMost: moves.length }, solution: moves };
}

/** A game should start at once, so only the quickest answer is sought. */
async function shuffled(mixed: Board, random: Random): Promise<BoundedBoard> {
  const board = isSolved(mixed) ? walkFrom(mixed, random, 1).next().value.board : mixed;
  return { board, ...(await solve(board, { work: 0 })) };
}
