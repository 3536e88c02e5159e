import { formatBoard, goalOf, type Metric, metricOf, type WrittenBoard } from "@slidewise/core";
import { listedGoalOf } from "../model/goal-choice.ts";
import { byId, fieldValue, setValues } from "../view/dom.ts";

/** A dialog's fields for the metric and the goal: `<prefix>-metric`, `<prefix>-goal` and `<prefix>-goal-text`. */
export class RulesFields {
  readonly #prefix: string;

  constructor(prefix: string) {
    this.#prefix = prefix;
    // The page's own lists name the choices once.
    for (const name of ["metric", "goal"]) {
      const choices = [...byId<HTMLSelectElement>(name).options].map(({ text, value }) => new Option(text, value));
      byId(`${prefix}-${name}`).prepend(...choices);
    }
  }

  get metric(): Metric {
    return fieldValue(`${this.#prefix}-metric`) as Metric;
  }

  get hasOwnGoal(): boolean {
    return fieldValue(`${this.#prefix}-goal`) === "own";
  }

  /** A name, or a board's text. */
  get goal(): string {
    return fieldValue(`${this.#prefix}-goal${this.hasOwnGoal ? "-text" : ""}`);
  }

  show(board: WrittenBoard, goal: string = listedGoalOf(board) ?? "own"): void {
    setValues({
      [`${this.#prefix}-metric`]: metricOf(board),
      [`${this.#prefix}-goal`]: goal,
      [`${this.#prefix}-goal-text`]: formatBoard({ ...board, tiles: goalOf(board).tiles }),
    });
  }
}
