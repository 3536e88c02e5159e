import { type Board, costOf, type Solution, type Strategy, sliceBudget } from "@slidewise/core";
import { checked, takesTurn } from "./checked.ts";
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
}

/** What one member has done. */
export interface Turn {
  readonly strategy: string;
  /** The cost of its own shortest verified answer, if it has one. */
  readonly moves?: number;
  readonly seconds: number;
  /** The best bound that it has proved, if any. */
  readonly lowerBound?: number;
  /** The positions that it has looked at, if it counts them. */
  readonly nodes?: number;
  /** What went wrong, if it threw, answered wrongly or claimed a bound that an answer refutes. */
  readonly error?: string;
}

/** A member may run this far into the others' time, to finish an answer that it has nearly found. */
const GRACE_MS = 100;

/**
 * `portfolio([{ strategy: greedy }, { strategy: exact, share: 0.1 }, { strategy: beam }])` runs the three in turn.
 *
 * A member that does not support the board is skipped, and time that one leaves goes to the later ones. Every answer is
 * replayed before it counts, and a member that throws or answers wrongly loses only its own turn. `onTurns` hears of
 * each answer just before it is yielded, and of each turn's end. `context.report` hears the best bound, which falls if
 * an answer refutes it, and the nodes of all members together. A team assists the first member that has `assist`.
 */
export function portfolio(members: readonly Member[], onTurns?: (turns: readonly Turn[]) => void): Strategy {
  const assisted = members.find(({ strategy }) => strategy.assist)?.strategy;
  return {
    name: "portfolio",
    assist: assisted?.assist?.bind(assisted),
    supports: (board) => members.some(({ strategy }) => takesTurn(strategy, board)),
    *solve(board, context) {
      const limitMs = context.budget.remainingMs();
      const partOf = (share: Share = 1): number => Math.max(0, typeof share === "function" ? share(board) : share);
      const parts = members.map(({ strategy, share }) => (takesTurn(strategy, board) ? partOf(share) : 0));
      const turns: Turn[] = [];
      const cost = (moves?: Solution): number => (moves ? costOf(board, moves) : Infinity);
      let found: Solution | undefined;
      let foundCost = Infinity;
      let lowerBound = 0;
      // Strategies ask for this often, and a valid answer is as long as it costs.
      const best = (): Solution | undefined => {
        const known = context.best();
        return known && known.length < foundCost ? known : found;
      };
      const isProved = (): boolean => !!found && lowerBound >= (best() ?? found).length;

      const tally = (): void => {
        const shortest = best()?.length ?? Infinity;
        let nodes = 0;
        lowerBound = 0;
        for (const [index, { lowerBound: claim = 0, ...turn }] of turns.entries()) {
          nodes += turn.nodes ?? 0;
          if (claim > shortest)
            turns[index] = { ...turn, error: `wrong lower bound: ${claim}, but ${shortest} moves do` };
          else lowerBound = Math.max(lowerBound, claim);
        }
        context.report?.({ lowerBound, nodes });
      };

      for (const [place, { strategy, memoryShare }] of members.entries()) {
        const remainingMs = context.budget.remainingMs();
        if ((found && remainingMs === 0) || isProved()) break;
        if (!parts[place]) continue;
        const ms = allowanceMs(parts.slice(place), limitMs, remainingMs);
        const budget = ms < remainingMs ? sliceBudget(context.budget, ms) : context.budget;
        const began = performance.now();
        const index = turns.push({ strategy: strategy.name, seconds: 0 }) - 1;
        const note = (news: Partial<Turn>): void => {
          turns[index] = { ...turns[index], ...news, seconds: (performance.now() - began) / 1000 };
          tally();
        };
        const announce = (news: Partial<Turn>): void => {
          note(news);
          onTurns?.([...turns]);
        };

        const memoryBytes = Math.floor(context.memoryBytes * partOf(memoryShare));
        const own = { ...context, budget, memoryBytes, best, parameters: undefined };
        const search = checked(strategy, board, own, ({ lowerBound: claim = 0, nodes }) => {
          const { lowerBound: proved = 0, error } = turns[index];
          note({ ...(nodes && { nodes }), ...(claim > proved && !error && { lowerBound: claim }) });
        });
        let error: string | undefined;
        try {
          while (!(context.budget.remainingMs() < remainingMs - ms - GRACE_MS || isProved())) {
            const step = search.next();
            if (step.done) {
              error = step.value;
              break;
            }
            const moves = cost(step.value);
            const shorter = moves < foundCost;
            if (shorter) [found, foundCost] = [step.value, moves];
            if (moves < (turns[index].moves ?? Infinity)) announce({ moves });
            yield shorter ? found : undefined;
          }
        } finally {
          search.return(undefined);
          // What a faulty member has claimed is not to be trusted.
          announce(error === undefined ? {} : { error, lowerBound: undefined });
        }
        yield;
      }
      return { lowerBound };
    },
  };
}
