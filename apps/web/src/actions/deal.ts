import { createRandom, generateBoard, goalOf, isSolved, metricOf, scramble, type WrittenBoard } from "@slidewise/core";
import { deal } from "@slidewise/solver";
import { keepGame } from "../browser/saved-records.ts";
import { type BoardRecord, recordOf } from "../model/board-record.ts";
import { type Difficulty, distanceOf } from "../model/difficulty.ts";
import { randomSeed, type Store } from "../model/store.ts";
import { runTask } from "./task.ts";

const FIRST_SIDE = 4;
const FIRST_DIFFICULTY: Difficulty = "medium";
/** Time to prove a deal's distance. Past it, the page says how closely the distance is known. */
const DEAL_SECONDS = 0.7;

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

/** Deals the tiles of `like`, under its rules. */
export function dealGame(store: Store, like: WrittenBoard, difficulty: Difficulty): void {
  const distance = distanceOf(like, difficulty);
  const rules = { goal: goalOf(like), metric: metricOf(like) };
  void runTask(
    store,
    { purpose: "deal" },
    () => deal({ distance, ...rules, timeLimit: DEAL_SECONDS }),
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
