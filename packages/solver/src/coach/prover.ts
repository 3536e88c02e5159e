import { type Board, type Pool, type Solution, type TableStore, timeBudget } from "@slidewise/core";
import { resume } from "@slidewise/exact";
import { PROOF_MEMORY } from "../line-up/names.ts";
import { pause } from "../search/pause.ts";

/** What a run of searches shares. */
export interface Resources {
  readonly signal?: AbortSignal;
  readonly pool?: Pool;
  readonly tables?: TableStore;
}

export interface Finding {
  /** A shortest solution, if one was found. */
  readonly moves?: Solution;
  readonly lowerBound: number;
}

const PAUSE_MS = 20;
/** The positions share a goal, so as many tables as can be are kept from one to the next. */
const PARAMETERS = { keep: 0.5 };

/** Asks `exact` about one position after another, under one time limit. */
export class Prover {
  readonly #context: Omit<Parameters<typeof resume>[2], "best">;
  readonly #signal: AbortSignal | undefined;
  #pausedAt = performance.now();

  constructor(seconds: number, memoryBytes: number, { signal, pool, tables }: Resources) {
    const budget = timeBudget(1000 * seconds);
    const allowance = Math.floor(PROOF_MEMORY * memoryBytes);
    this.#context = { budget, seed: 1, memoryBytes: allowance, pool, tables, parameters: PARAMETERS };
    this.#signal = signal;
  }

  get isOver(): boolean {
    return this.#signal?.aborted === true || this.#context.budget.remainingMs() === 0;
  }

  /** Looks for a solution of fewer than `toBeat` moves, where none has fewer than `atLeast`. */
  async search(board: Board, atLeast: number, toBeat: number): Promise<Finding> {
    const progress = { lowerBound: atLeast, nodes: 0 };
    // Only its length is read.
    const best = new Array<number>(toBeat);
    for (const moves of resume(board, progress, { ...this.#context, best: () => best })) {
      if (moves) return { moves, lowerBound: moves.length };
      await this.breathe();
      if (this.isOver) break;
    }
    return { lowerBound: progress.lowerBound };
  }

  /** Lets other events run, if they have waited long enough. */
  async breathe(): Promise<void> {
    if (performance.now() < this.#pausedAt + PAUSE_MS) return;
    await pause();
    this.#pausedAt = performance.now();
  }
}
