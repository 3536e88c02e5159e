import { STRATEGY_NAMES } from "@slidewise/solver/names";
import { changeMode } from "../actions/arrange.ts";
import { openSeed } from "../actions/open.ts";
import type { Searches } from "../actions/search.ts";
import { cancel } from "../actions/task.ts";
import type { Store } from "../model/store.ts";
import { byId, fieldValue, focusBoard, onClick, onSubmit, setValues } from "../view/dom.ts";

/** Solve, and the two ways to a board that is solved at once: a seed, and one's own arrangement. */
export function setUpSolving(store: Store, searches: Searches): void {
  const list = byId<HTMLSelectElement>("strategy");
  list.append(...STRATEGY_NAMES.map((name) => new Option(name)));
  store.follow((state, before) => {
    const isNews = state === before || state.id !== before.id;
    if (isNews) setValues({ seed: /^seed (\d+)$/.exec(state.record.name ?? "")?.[1] ?? "" });
  });

  // Submitting points at a field that is wrong.
  const submit = (): void => byId<HTMLFormElement>("solve-form").requestSubmit();
  onSubmit("solve-form", () => {
    if (document.activeElement instanceof HTMLInputElement) focusBoard();
    searches.solve(list.value, Number(fieldValue("time-limit")));
  });
  onClick("solve", submit);
  onClick("solve-now", () => {
    focusBoard();
    submit();
  });
  onClick("cancel", () => cancel(store));
  onClick("solve-draft", () => {
    changeMode(store, "replay");
    focusBoard();
    submit();
  });

  const seed = byId<HTMLInputElement>("seed");
  onSubmit("seed-form", (submitter) => {
    openSeed(store, seed.valueAsNumber);
    if (submitter) focusBoard();
    if (store.state.mode === "replay") submit();
  });
  const stepSeed = (amount: number): void => {
    seed.stepUp(amount);
    byId<HTMLFormElement>("seed-form").requestSubmit();
  };
  onClick("previous-seed", () => stepSeed(-1));
  onClick("next-seed", () => stepSeed(1));
}
