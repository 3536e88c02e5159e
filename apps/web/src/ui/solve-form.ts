import { strategies } from "@slidewise/solver";
import type { App } from "../model/app.ts";
import { byId } from "./dom.ts";

export function setUpSolveForm(app: App): void {
  const strategy = byId<HTMLSelectElement>("strategy");
  strategy.append(...strategies.map(({ name }) => new Option(name)));
  byId("solve-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (app.search) app.cancelSearch();
    else app.solve(strategy.value, byId<HTMLInputElement>("time-limit").valueAsNumber);
  });
}

/** Solves with the form's strategy and limit, or points at the field that is wrong. */
export function submitSolveForm(): void {
  byId<HTMLFormElement>("solve-form").requestSubmit();
}
