import { type Board, type Context, type Solution, type Strategy, sliceBudget } from "@slidewise/core";
import { checked, takesTurn } from "./checked.ts";
import type { SearchRecord, Turn } from "./record.ts";
import { allowanceMs } from "./shares.ts";

type Share = number | ((board: Board) => number);

export interface Member {
  readonly strategy: Strategy;
  /**
   * Its part of the whole limit, from 0 to 1, which is kept for it wherever it stands. With 0 it is skipped. Without a
   * share, it gets all that is left but the shares of later members.
   */
  readonly share?: Share;
  /** Its part of the memory allowance, all by default. What one member drops may not be freed before the next runs. */
  readonly memoryShare?: Share;
  /** Asked when its turn comes. If false, the member is skipped. */
  readonly when?: (context: Context) => boolean;
  /** A `fallback`'s answers are a last resort. A `refiner` reworks the best answer, so one that was a fallback still is. */
  readonly role?: "fallback" | "refiner";
}

export type SharedContext = Pick<Context, "budget" | "seed" | "memoryBytes" | "pool" | "tables">;

/** A member may run this far into the others' time, to finish an answer that it has nearly found. */
const GRACE_MS = 100;

/** Runs the members in turn, and writes what they do in the record. Yields as a turn starts, and at each of its steps. */
export function* takeTurns(
  board: Board,
  members: readonly Member[],
  resources: SharedContext,
  record: SearchRecord,
): Generator<void, void, void> {
  const limitMs = resources.budget.remainingMs();
  const partOf = (share: Share = 1): number => Math.max(0, typeof share === "function" ? share(board) : share);
  const parts = members.map(({ strategy, share }) => (takesTurn(strategy, board) ? partOf(share) : 0));
  const best = (): Solution | undefined => record.answer?.moves;
  const hasAnswered = (): boolean => record.turns.some(({ moves }) => moves !== undefined);
  const isProved = (): boolean => record.turns.some(({ lowerBound = 0 }) => lowerBound === record.length);

  for (const [place, { strategy, memoryShare, when, role }] of members.entries()) {
    const remainingMs = resources.budget.remainingMs();
    if ((remainingMs === 0 && hasAnswered()) || isProved()) break;
    const ms = allowanceMs(parts.slice(place), limitMs, remainingMs);
    const began = performance.now();
    const note = (news: Partial<Turn>): void => record.note({ ...news, seconds: (performance.now() - began) / 1000 });
    const turn = (): Turn => record.turns[record.turns.length - 1];
    let reportedFallback = 0;
    const context: Context = {
      ...resources,
      budget: ms < remainingMs ? sliceBudget(resources.budget, ms) : resources.budget,
      memoryBytes: Math.floor(resources.memoryBytes * partOf(memoryShare)),
      best,
      report({ lowerBound: claim = 0, nodes, fallbackMoves = reportedFallback }) {
        const { lowerBound = 0, error } = turn();
        reportedFallback = fallbackMoves;
        note({ ...(nodes && { nodes }), ...(claim > lowerBound && !error && { lowerBound: claim }) });
      },
    };
    if (!parts[place] || when?.(context) === false) continue;

    note({ strategy: strategy.name });
    const search = checked(strategy, board, context);
    let error: string | undefined;
    try {
      yield;
      while (!(resources.budget.remainingMs() < remainingMs - ms - GRACE_MS || isProved())) {
        const step = search.next();
        if (step.done) {
          error = step.value;
          break;
        }
        const moves = step.value;
        if (moves) {
          const searched = role === "refiner" ? record.length - (record.answer?.fallbackMoves ?? 0) : 0;
          const fallbackMoves = Math.min(moves.length, Math.max(reportedFallback, role ? moves.length - searched : 0));
          record.offer({ moves, strategy: strategy.name, fallbackMoves });
        }
        reportedFallback = 0;
        note(moves && moves.length < (turn().moves ?? Infinity) ? { moves: moves.length } : {});
        yield;
      }
    } finally {
      search.return(undefined);
      // What a faulty member has claimed is not to be trusted.
      note(error === undefined ? {} : { error, lowerBound: undefined });
    }
  }
}
