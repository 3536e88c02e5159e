import { generateBoard, isContest, withRules } from "@slidewise/core";
import type { Case } from "../cases.ts";
import { type Given, givenAnswer, recordOf } from "../model/board-record.ts";
import { namedRulesOf } from "../model/opening.ts";
import type { Store } from "../model/store.ts";

/** Another answer to the board on show. It is not the one that a run recorded, but the game and the best answer hold. */
export function openAnswer(store: Store, given: Given): void {
  const { board, name, difficulty, game, earlier, best, lowerBound } = store.state.record;
  store.open({ record: recordOf(board, { name, difficulty, game, earlier, best, lowerBound, given }), mode: "replay" });
}

export function openCase(store: Store, { name, board, answer, result }: Case, index: number): void {
  const record = recordOf(board, {
    name,
    given: answer === undefined ? undefined : givenAnswer(board, answer),
    runCase: result && { index, result },
    lowerBound: result?.lowerBound,
  });
  store.open({ record, mode: "replay" });
}

/** The board that `slidewise generate` gives for the seed, under the rules on show. */
export function openSeed(store: Store, seed: number): void {
  const { mode } = store.state;
  const { metric, goal } = namedRulesOf(store.state);
  // Seed 1 is the contest's sample only if no option is given.
  const rules = isContest(withRules(generateBoard(seed), { metric, goal })) ? {} : { metric, goal };
  const record = recordOf(generateBoard(seed, rules), { name: `seed ${seed}` });
  store.open({ record, mode: mode === "arrange" ? "replay" : mode });
}
