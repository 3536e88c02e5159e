import {
  assertSolvable,
  type Board,
  type Solution,
  type Strategy,
  type Team,
  timeBudget,
  workBudget,
} from "@slidewise/core";
import { greedy } from "@slidewise/greedy";
import { type Member, portfolio, type Turn } from "@slidewise/portfolio";
import { fallbacks, lineUp } from "./line-up.ts";
import { pause } from "./pause.ts";
import { strategies, strategyNamed } from "./strategies.ts";

export interface SolveOptions {
  /** Seconds. The default is 4, or no limit if `work` is given. */
  readonly timeLimit?: number;
  /** A budget in work, about 10 million units a second. With the same seed, the run repeats to the move. */
  readonly work?: number;
  /** A name from `strategies`, or a strategy of your own. The default is `"portfolio"`. */
  readonly strategy?: string | Strategy;
  readonly seed?: number;
  /** Ends the search early. The promise still resolves, with the best answer so far. */
  readonly signal?: AbortSignal;
  /** Called with each shorter answer. */
  readonly onProgress?: (progress: Progress) => void;
  /** The most memory a strategy may hold. The default is the team's memory, or else 256 MiB. */
  readonly memoryBytes?: number;
  /** For an app that runs the strategy's `assist` on other threads. */
  readonly team?: Team;
}

export interface Progress {
  /** The shortest answer so far, verified. */
  readonly moves: Solution;
  /** The name of the strategy that found it. */
  readonly strategy: string;
  readonly seconds: number;
  /** What each strategy has done. */
  readonly turns: readonly Turn[];
}

export interface Result extends Progress {
  /** True only if it is proved that no answer is shorter. */
  readonly optimal: boolean;
  readonly lowerBound: number;
}

/**
 * `const { moves } = await solve(parseBoard("2 3 hot _at"), { timeLimit: 1 })`
 *
 * There is always an answer: greedy's stands until the chosen strategy finds a shorter one. The search runs on the
 * calling thread and lets other events run about every 20 ms. Rejects with a `BoardError` for a malformed or unsolvable
 * board, and with a `RangeError` for a bad option.
 */
export async function solve(board: Board, options: SolveOptions = {}): Promise<Result> {
  const began = performance.now();
  const { work, timeLimit = work === undefined ? 4 : Infinity, seed = 1, signal, onProgress, team } = options;
  const { memoryBytes = team?.memory.buffer.byteLength ?? 256 * 2 ** 20 } = options;
  assertSolvable(board);
  assertAmount("work", work ?? 0);
  assertAmount("timeLimit", work !== undefined && timeLimit === Infinity ? 0 : timeLimit);
  assertAmount("seed", seed);
  assertAmount("memoryBytes", memoryBytes);

  // A search aims to end with its budget, so the budget ends a little early, or its last answer could be cut off.
  const limitMs = timeLimit * 1000;
  const budget = work === undefined ? timeBudget(limitMs - Math.min(50, 0.05 * limitMs)) : workBudget(work);
  const seconds = (): number => (performance.now() - began) / 1000;
  let turns: readonly Turn[] = [];
  let best: Progress | undefined;
  let lowerBound = 0;
  const search = portfolio(membersFor(options.strategy), (latest) => {
    turns = latest;
  }).solve(ranked(board), { budget, seed, memoryBytes, team, best: () => best?.moves });

  try {
    while (!best || !(signal?.aborted || seconds() >= timeLimit)) {
      const step = search.next();
      if (step.done) {
        lowerBound = step.value.lowerBound;
        break;
      }
      if (step.value) {
        best = { moves: step.value, strategy: turns[turns.length - 1].strategy, seconds: seconds(), turns };
        onProgress?.(best);
      }
      await pause();
    }
  } finally {
    search.return({ lowerBound });
  }
  if (!best) throw new Error(`no strategy found an answer: ${turns.map(({ error }) => error).join(", ")}`);
  return { ...best, seconds: seconds(), turns, lowerBound, optimal: lowerBound === best.moves.length };
}

function membersFor(choice: string | Strategy = strategies[0]): readonly Member[] {
  const strategy = typeof choice === "string" ? strategyNamed(choice) : choice;
  // The default's own members, so that each has a turn in the report.
  if (strategy === strategies[0]) return [...lineUp, ...fallbacks];
  return strategy === greedy ? [{ strategy }] : [{ strategy: greedy }, { strategy }];
}

/** Labels become 1, 2, 3 and so on, so that only their order can matter to a strategy. */
function ranked({ height, width, tiles }: Board): Board {
  const labels = [...new Set(tiles)].sort((a, b) => a - b);
  return { height, width, tiles: tiles.map((tile) => labels.indexOf(tile)) };
}

function assertAmount(name: string, value: number): void {
  if (!Number.isFinite(value) || value < 0) throw new RangeError(`${name} must be a number of 0 or more, not ${value}`);
}
