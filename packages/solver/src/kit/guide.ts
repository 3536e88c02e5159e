import {
  BLANK,
  type Board,
  isSolved,
  lowerBoundOf,
  metricOf,
  movesAlong,
  replay,
  type Solution,
  slide,
  withRules,
} from "@slidewise/core";
import type { Failure } from "@slidewise/portfolio";
import { pause } from "../search/pause.ts";
import type { Request } from "../search/request.ts";
import { after } from "../worker/thread.ts";
import type { Outcome } from "../worker/watch.ts";
import { type GameSoFar, knownRoute } from "./known-route.ts";
import { keyOf } from "./position-key.ts";
import type { Queue } from "./queue.ts";
import { recentDeals } from "./recent-deals.ts";
import { passes, positionsAlong, puzzleNameOf, type Route, RouteCache } from "./route-cache.ts";
import type { RoutedBoard } from "./walks.ts";

export interface Hint {
  /** The cell to click, or `undefined` if the board is solved. */
  readonly move: number | undefined;
  /** The whole route, of which `move` is the first. */
  readonly moves: Solution;
  readonly lowerBound: number;
  /** True only if it is proved that no route is shorter. */
  readonly optimal: boolean;
  /** What failed in the search for this hint. A worker that died or did not load is named `"worker"`. */
  readonly failures: readonly Failure[];
}

/** The search for a hint off the known routes. It runs past the work only for its first answer, which beats greedy's. */
const HINT_LIMITS = { work: 5e5, timeLimit: 0.2 };
/** The searches made while the player thinks. The first is short, to be of use to a quick player. */
const THINKING_SECONDS = [0.25, 1, 4];
/** A longer route gains only from a long search, which goes on while the player moves: undoing those costs little. */
const LONG_ROUTE = 3000;
/** Hints that are followed faster than this leave the worker alone. */
const BEFORE_THINKING_MS = 20;
/** For the way back to the route. It is work, not time, so that a slow device finds the way too. */
const WAY_BACK_WORK = 1.5e6;
/** A board that is surely further from the route than this is a new game. */
const WAY_BACK_REACH = { slides: 12, tiles: 36 };
const MEMORY_BYTES = 128 * 2 ** 20;

/** One route after another. Moves merge or cancel only where they meet, so a long route's rest is just copied. */
function joined(board: Board, first: Solution, then: Solution): Solution {
  const reach = first.length + 2;
  return movesAlong(board, [...first, ...then.slice(0, reach)]).concat(then.slice(reach));
}

/** The index of the last of the positions that differ from the board in the fewest cells. */
function mostAlike(board: Board, positions: readonly Board[]): number {
  const differences = positions.map(({ tiles }) => tiles.filter((tile, cell) => tile !== board.tiles[cell]).length);
  return differences.lastIndexOf(Math.min(...differences));
}

/** Gives hints from the routes that it knows, and shortens the current one whenever the worker is free. */
export class Guide {
  readonly #cache = new RouteCache();
  readonly #queue: Queue;
  /** The route that was last given or learned. */
  #current: RoutedBoard | undefined;
  #thinking: { readonly key: number; readonly stop: AbortController; outlastsMoves: boolean } | undefined;

  constructor(queue: Queue) {
    this.#queue = queue;
  }

  learn(board: Board, route: Route): void {
    this.#cache.learn(board, route);
    this.#current = { board, moves: route.moves };
  }

  /** Frees the worker. */
  stopThinking(): void {
    this.#thinking?.stop.abort();
    this.#thinking = undefined;
  }

  async hint(board: Board, signal: AbortSignal, game: GameSoFar): Promise<Hint> {
    const floor = lowerBoundOf(board);
    const atHand = knownRoute(board, game, (start) => this.#cache.recall(start)?.moves);
    let known = isSolved(board) ? { moves: [], lowerBound: 0 } : this.#trustedRoute(board);
    if (known && atHand && atHand.length < known.moves.length) {
      known = { ...known, moves: atHand };
      this.#cache.learn(board, known);
    }
    const found = known ? undefined : await this.#findRoute(board, atHand, signal);
    const { moves, lowerBound: proved } = known ?? this.#cache.recall(board) ?? (found as Outcome);
    const lowerBound = Math.max(proved, floor);
    this.#current = { board, moves: [...moves] };
    const crash = found?.error === undefined ? [] : [{ strategy: "worker", error: found.error }];
    const failures = [...(found?.failures ?? []), ...crash];
    return { move: moves.at(0), moves, lowerBound, optimal: lowerBound === moves.length, failures };
  }

  /** Starts to shorten the current route, unless that is already under way. */
  think(): void {
    const last = this.#current;
    if (!last || this.#thinking?.key === keyOf(last.board) || this.#thinking?.outlastsMoves) return;
    this.stopThinking();
    if (last.moves.length === 0) return;
    const thinking = {
      key: keyOf(last.board),
      stop: new AbortController(),
      outlastsMoves: last.moves.length > LONG_ROUTE,
    };
    this.#thinking = thinking;
    const { signal } = thinking.stop;
    const start = async (): Promise<void> => {
      // Nobody waits for it, and the route that it starts from stands if it fails.
      await this.#improve(last, thinking.outlastsMoves, signal).catch(() => {});
      thinking.outlastsMoves = false;
    };
    signal.addEventListener("abort", after(BEFORE_THINKING_MS, start));
  }

  /** The player will most likely make the hinted move, so the route is improved from after it, and only then from here. */
  async #improve({ board, moves: [move] }: RoutedBoard, isLong: boolean, signal: AbortSignal): Promise<void> {
    for (const timeLimit of THINKING_SECONDS.slice(isLong ? -1 : 0)) {
      for (const opening of isLong ? [[move]] : [[move], []]) {
        const from = opening.reduce(slide, board);
        const known = signal.aborted ? undefined : this.#cache.recall(from);
        if (!known || known.lowerBound === known.moves.length) continue;
        const found = await this.#search(from, { initial: known.moves, timeLimit }, signal);
        if (found.ended === "crashed" || !this.#cache.covers(board)) return;
        if (found.moves.length === known.moves.length && found.lowerBound <= known.lowerBound) continue;
        this.#cache.learn(from, found);
        const moves = joined(board, opening, found.moves);
        this.#cache.learn(board, { moves, lowerBound: found.lowerBound - opening.length });
        await pause();
        if (!this.#cache.covers(board)) return;
        this.#catchUp({ board: from, moves: known.moves }, found.moves);
      }
    }
  }

  /** If the player has gone on along the old route meanwhile, offers the way back to the better one. */
  #catchUp(old: RoutedBoard, better: Solution): void {
    const last = this.#current;
    const playedCount = last ? old.moves.length - last.moves.length + 1 : 0;
    if (playedCount <= 0) return;
    const played = old.moves.slice(0, playedCount);
    const { board } = replay(old.board, played);
    const undo = [old.board.tiles.indexOf(BLANK), ...played].reverse();
    this.#cache.learn(board, { moves: joined(board, undo, better), lowerBound: 0 });
  }

  /** A known route, unless it is an old one, which may be longer than going back to the current one. */
  #trustedRoute(board: Board): Route | undefined {
    const [known, last] = [this.#cache.recall(board), this.#current];
    if (!known || !last || known.lowerBound === known.moves.length) return known;
    return passes(last.board, last.moves, board) || passes(board, known.moves, last.board) ? known : undefined;
  }

  /** A short search, unless going back to the last route is shorter: that route may have had far more time. */
  async #findRoute(board: Board, atHand: Solution | undefined, signal: AbortSignal): Promise<Outcome> {
    this.stopThinking();
    let found = await this.#search(board, HINT_LIMITS, signal);
    // It is no reason to skip the search: undoing a long game is often the long way.
    if (atHand && atHand.length < found.moves.length) found = { ...found, moves: atHand };
    for (const place of found.ended === "crashed" || found.optimal ? [] : this.#placesToRejoin(board)) {
      await pause();
      const wayBack = withRules(board, { goal: place.board });
      if (lowerBoundOf(wayBack) > WAY_BACK_REACH[metricOf(board)] || place.moves.length >= found.moves.length) continue;
      const back = await this.#search(wayBack, { work: WAY_BACK_WORK }, signal, "exact");
      const moves = joined(board, back.moves, place.moves);
      if (moves.length < found.moves.length) found = { ...found, moves };
    }
    // On a large board, receiving a route, learning it and recalling it each take a while, so each gets its own turn.
    await pause();
    this.#cache.learn(board, found);
    await pause();
    return found;
  }

  /** The current route's start, and the position on it and the recent deal that look most like the board. */
  #placesToRejoin(board: Board): RoutedBoard[] {
    const isSamePuzzle = (place: RoutedBoard): boolean => puzzleNameOf(place.board) === puzzleNameOf(board);
    const deals = recentDeals().filter(isSamePuzzle);
    const dealt = deals.map((deal) => deal.board);
    const places = deals.length > 0 ? [deals[mostAlike(board, dealt)]] : [];
    const last = this.#current;
    if (!last || !isSamePuzzle(last)) return places;
    const positions = [...positionsAlong(last.board, last.moves)];
    const onRoute = [...new Set([mostAlike(board, positions), 0])].map((index) => ({
      board: positions[index],
      moves: this.#cache.recall(positions[index])?.moves ?? last.moves.slice(index),
    }));
    return [...onRoute, ...places];
  }

  /** The board and the route are known to be sound, and checking a long route again would hold the caller's thread. */
  #search(board: Board, limits: Partial<Request>, signal: AbortSignal, strategy?: string): Promise<Outcome> {
    const request = { board, seed: 1, timeLimit: Infinity, memoryBytes: MEMORY_BYTES, ...limits };
    return this.#queue.search(request, { strategy, signal });
  }
}
