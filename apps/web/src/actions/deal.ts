import {
  createRandom,
  generateBoard,
  isSolved,
  isStage,
  metricOf,
  scramble,
  solvedOf,
  untilSolved,
  type WrittenBoard,
  withRules,
} from "@slidewise/core";
import { type Deal, deal } from "@slidewise/solver";
import { keepGame } from "../browser/saved-records.ts";
import { type BoardRecord, recordOf } from "../model/board-record.ts";
import { type Difficulty, distanceOf } from "../model/difficulty.ts";
import { randomSeed, type Store } from "../model/store.ts";
import { runTask } from "./task.ts";

const FIRST_SIDE = 4;
const FIRST_DIFFICULTY: Difficulty = "medium";
/** Time to prove a deal's distance. Past it, the page says how closely the distance is known. */
const DEAL_SECONDS = 0.7;
const STAGE_TRIES = 5;

/** A game to open with. It does not wait for a worker, so its distance is only about the difficulty's. */
export function firstRecord(): BoardRecord {
  const tiles = generateBoard(0, { height: FIRST_SIDE, width: FIRST_SIDE, alphabet: "distinct", scramble: 0 });
  const moves = distanceOf(tiles, FIRST_DIFFICULTY) ?? 0;
  const board = scramble(tiles, moves, createRandom(randomSeed()), { onward: true });
  return isSolved(board) ? firstRecord() : recordOf({ ...board, symbols: "numbers" }, { difficulty: FIRST_DIFFICULTY });
}

/** Deals the same tiles again, under the same rules. A press while it is dealing is the same wish. */
export function dealAgain(store: Store): void {
  const { record, task, difficulty } = store.state;
  if (task?.purpose !== "deal") dealGame(store, record.board, difficulty);
}

/** A stage is dealt as a whole goal that meets it, which bounds the stage's distance only from above. */
async function dealLike(like: WrittenBoard, distance: number | undefined, triesLeft = STAGE_TRIES): Promise<Deal> {
  const dealt = await deal({ distance, goal: solvedOf(like), metric: metricOf(like), timeLimit: DEAL_SECONDS });
  if (!isStage(like)) return dealt;
  const board = withRules(dealt, { goal: like.goal });
  // A few moves may leave the stage met.
  if (isSolved(board) && triesLeft > 0) return dealLike(like, distance && 2 * distance, triesLeft - 1);
  const solution = untilSolved(board, dealt.solution);
  return { ...board, solution, distance: { atLeast: 0, atMost: solution.length } };
}

/** Deals the tiles of `like`, under its rules. */
export function dealGame(store: Store, like: WrittenBoard, difficulty: Difficulty): void {
  const distance = distanceOf(like, difficulty);
  void runTask(
    store,
    { purpose: "deal" },
    () => dealLike(like, distance),
    ({ distance: known, solution, ...board }) => {
      // A full shuffle comes with any answer at all, which is no mark to play against.
      const best = distance === undefined ? undefined : { moves: solution, by: "the deal" };
      const record = recordOf({ ...board, symbols: like.symbols }, { difficulty, best, lowerBound: known.atLeast });
      const { notice } = store.state;
      store.open({ record, mode: "play" });
      keepGame(store.state);
      store.tell(notice);
    },
  );
}
