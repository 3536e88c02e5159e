import { generateBoard } from "@slidewise/core";
import type { Case } from "../cases.ts";
import type { App } from "../model/app.ts";
import { byId, onClick } from "./dom.ts";
import { submitSolveForm } from "./solve-form.ts";

export function seedCase(seed: number): Case {
  return { name: `seed ${seed}`, board: generateBoard(seed) };
}

/** A seed comes with no answer, so the replay solves it at once. */
export function setUpSeedPicker(app: App, firstSeed: number | undefined): void {
  const form = byId<HTMLFormElement>("seed-form");
  const seed = byId<HTMLInputElement>("seed");
  seed.value = String(firstSeed ?? "");
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    app.open(seedCase(seed.valueAsNumber));
    if (app.mode === "replay") submitSolveForm();
  });
  const stepBy = (amount: number): void => {
    seed.stepUp(amount);
    form.requestSubmit();
  };
  onClick("previous-seed", () => stepBy(-1));
  onClick("next-seed", () => stepBy(1));
}
