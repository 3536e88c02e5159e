import { generateBoard, isContest, type Remedy, withRules } from "@slidewise/core";
import { savedRecord } from "../browser/saved-records.ts";
import type { Case } from "../cases.ts";
import { type Given, givenAnswer, recordOf, watch } from "../model/board-record.ts";
import { showsNewBoard } from "../model/draft.ts";
import { namedRulesOf } from "../model/opening.ts";
import { shownBy } from "../model/state.ts";
import type { Store } from "../model/store.ts";

/** Another answer to the board on show. It is not the one that a run recorded, but the game and the best answer hold. */
export function openAnswer(store: Store, given: Given): void {
  const { runCase: _runCase, latest: _latest, draft: _draft, ...kept } = watch(store.state.record, "given");
  const record = recordOf(shownBy(store.state).timeline.start, { ...(!showsNewBoard(store.state) && kept), given });
  store.open({ record, mode: "replay" });
}

/** The opened answer again, in another format or metric. */
export function rereadAnswer(store: Store, { option, value }: Remedy): void {
  const { board, given } = store.state.record;
  if (given && option === "format") openAnswer(store, givenAnswer(board, given.text, value));
  else if (given && option === "metric") {
    const ruled = withRules(board, { metric: value });
    store.open({ record: recordOf(ruled, { given: givenAnswer(ruled, given.text, given.format) }), mode: "replay" });
  }
}

/** `id` is the same each time that the case is opened, so that what was played on it or found for it stays. */
export function openCase(store: Store, { name, board, answer, result }: Case, index: number, id: string): void {
  const record =
    (id === store.state.id ? store.state.record : savedRecord(id)) ??
    recordOf(board, {
      name,
      given: answer === undefined ? undefined : givenAnswer(board, answer),
      runCase: result && { index, result },
      lowerBound: result?.lowerBound,
    });
  store.open({ record: watch(record, "given"), mode: "replay" }, id);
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
