import { ReferenceCheck } from "@slidewise/cli-common/references";
import type { ListedBoard } from "@slidewise/core";
import type { Result } from "@slidewise/solver";

/** The totals of a list. */
export class Tally {
  bad = 0;
  #solved = 0;
  #proved = 0;
  #moves = 0;
  readonly #compared = { boards: 0, moves: 0, references: 0 };
  readonly #check = new ReferenceCheck();

  add({ moves, optimal, lowerBound }: Result, { board, line, reference }: ListedBoard): void {
    this.#solved++;
    this.#proved += Number(optimal);
    this.#moves += moves.length;
    if (!board || reference === undefined) return;
    this.#check.add(`line ${line}`, board, { reference, moves: moves.length, lowerBound });
    this.#compared.boards++;
    this.#compared.moves += moves.length;
    this.#compared.references += reference;
  }

  toString(): string {
    const all = this.#solved + this.bad;
    const totals = `Solved ${this.#solved} of ${all} in ${this.#moves} moves, ${this.#proved} proved optimal.`;
    const { boards, moves, references } = this.#compared;
    if (boards === 0) return totals;
    if (this.#check.doubt) return `${totals} No excess is given: ${this.#check.doubt}.`;
    const share = references > 0 ? ` (${((100 * (moves - references)) / references).toFixed(2)}%)` : "";
    return `${totals} Excess over the references, on ${boards}: ${moves - references}${share}.`;
  }
}
