import { costOf, isSolved, type Solution } from "@slidewise/core";
import { createSolver, type Progress, type Review, type Solver } from "@slidewise/solver";
import { STRATEGY_NAMES } from "@slidewise/solver/names";
import {
  type BoardRecord,
  bestKnown,
  bestTrack,
  costOfTrack,
  type Found,
  isProved,
  learn,
  movesOf,
  watch,
  watchedTrack,
} from "../model/board-record.ts";
import { continued, madeMoves } from "../model/game.ts";
import { learnHint, routeAfter, wholeRoute } from "../model/known-route.ts";
import { type State, shownBy, showsWin } from "../model/state.ts";
import type { Store } from "../model/store.ts";
import { troubleOf } from "../model/trouble.ts";
import { runTask } from "./task.ts";

/** About two seconds' search for a shorter answer than the player's. It is work, so a slow device judges the same. */
const COMPARING_WORK = 2e7;
const LEAST_REVIEW_SECONDS = 4;

/** All that the page asks of the solver. */
export class Searches {
  readonly #store: Store;
  #solver: Solver = createSolver();
  #hasHelpers = false;

  constructor(store: Store) {
    this.#store = store;
    store.follow((state, before) => {
      const isNews = state === before || state.id !== before.id || !showsWin(before);
      // Starting a task is a change too, which must come after this one has reached every listener.
      if (isNews && showsWin(state)) queueMicrotask(() => this.#compare());
    });
  }

  /** Asking again changes nothing while the hint is on its way or on show. */
  hint(): void {
    const { hint, task } = this.#store.state;
    if (hint !== undefined || task?.purpose === "hint") return;
    this.#withRoute("hint", ([move], { game, ...record }) => {
      this.#store.update({ hint: move, record: { ...record, game: { ...game, hints: game.hints + 1 } } });
    });
  }

  finish(): void {
    const { playing, task } = this.#store.state;
    if (playing || task?.purpose === "finish") return;
    this.#withRoute("finish", (route, { game, ...record }) => {
      const finishing = { ...continued(game, route), usedFinish: true };
      this.#store.update({ hint: undefined, playing: true, record: { ...record, game: finishing } });
    });
  }

  /** Each answer joins the record as it is found, and the replay turns to it only if it beats the one on show. */
  solve(strategy: string, timeLimit: number): void {
    const store = this.#store;
    const { record: start, task: running } = store.state;
    if (running?.purpose === "solve" || running?.purpose === "deal") return;
    this.#startHelpers();
    const { board } = start;
    const asked = strategy === STRATEGY_NAMES[0] ? undefined : strategy;
    const initial = initialFor(start, asked);
    const before = costOfTrack(start, bestTrack(start));
    store.update({ report: undefined });
    void runTask(
      store,
      { purpose: "solve", seconds: timeLimit, costs: [] },
      (signal, isCurrent) => {
        const onProgress = (progress: Progress): void => {
          const { task } = store.state;
          if (!task || !isCurrent()) return;
          const costs = [...new Set(task.costs).add(costOf(board, progress.moves))];
          store.update({ ...shownIfShorter(store.state, progress), task: { ...task, costs } });
        };
        return this.#solver.solve(board, { strategy, timeLimit, initial, signal, onProgress });
      },
      (outcome, cancelled) => {
        const changes = shownIfShorter(store.state, outcome);
        const found = foundBy(outcome, start);
        const cost = costOf(board, outcome.moves);
        const isBest = changes.record.best?.by === found?.by && cost === costOfTrack(changes.record, "best");
        store.update({
          ...changes,
          record: withLatest(changes.record, isBest ? undefined : found),
          report: { asked, by: found?.by, cost, before, cancelled, threads: outcome.threads },
          notice: troubleOf(outcome),
        });
      },
    ).then((isUsed) => {
      if (isUsed || store.state.task?.purpose === "solve") return;
      store.tell({ text: "That stopped Solve. Its best answer so far is kept with its board." });
    });
  }

  /** Reviews the answer on show. Its losses are marked as they are found, and its shortened form joins the record. */
  review(seconds: number): void {
    const store = this.#store;
    const { record, task } = store.state;
    const track = watchedTrack(record);
    if (costOfTrack(record, track) === Infinity || (task && task.purpose !== "compare")) return;
    const moves = movesOf(record, track);
    const timeLimit = Math.max(seconds, LEAST_REVIEW_SECONDS);
    void runTask(
      store,
      { purpose: "review" },
      (signal, isCurrent) => {
        const onProgress = (review: Review): void =>
          void (isCurrent() && store.update({ reviewed: { moves, review } }));
        return this.#solver.review(record.board, moves, { timeLimit, signal, onProgress });
      },
      (review) => store.update({ reviewed: { moves, review }, record: learnReview(store.state.record, moves, review) }),
    );
  }

  /** A player who never presses Solve is spared a worker for each core. */
  #startHelpers(): void {
    if (this.#hasHelpers || !crossOriginIsolated) return;
    this.#hasHelpers = true;
    void this.#solver.close();
    this.#solver = createSolver({ threads: navigator.hardwareConcurrency });
  }

  #withRoute(purpose: "hint" | "finish", use: (route: Solution, record: BoardRecord) => void): void {
    const store = this.#store;
    const { mode, record, task } = store.state;
    const { board } = shownBy(store.state);
    // While a game is being dealt, the board on show is not the one that the player means.
    if (mode !== "play" || isSolved(board) || task?.purpose === "deal") return;
    const played = madeMoves(record.game);
    const known = routeAfter(record, played);
    const start = { ...record.board, solution: known && wholeRoute(record, played, known) };
    store.update({ playing: false });
    void runTask(
      store,
      { purpose },
      (signal) => this.#solver.hint(board, { start, played, signal }),
      ({ moves, lowerBound, failures }) => {
        use(moves, learnHint(store.state.record, played, moves, lowerBound));
        store.tell(troubleOf({ failures }));
      },
    );
  }

  #compare(): void {
    const store = this.#store;
    const { record, task } = store.state;
    if (task || !showsWin(store.state) || isProved(record)) return;
    void runTask(
      store,
      { purpose: "compare" },
      (signal) => this.#solver.solve(record.board, { work: COMPARING_WORK, initial: bestKnown(record), signal }),
      (outcome) => {
        store.update({
          record: learn(store.state.record, foundBy(outcome, record), outcome.lowerBound),
        });
        store.tell(troubleOf({ error: outcome.error, failures: outcome.failures }));
      },
    );
  }
}

/** A strategy that is chosen by name is to show what it can do alone, but `shorten` works on the answer on show. */
function initialFor(record: BoardRecord, asked: string | undefined): Solution | undefined {
  const track = watchedTrack(record);
  if (asked === "shorten" && costOfTrack(record, track) < Infinity) return movesOf(record, track);
  return asked && asked !== "shorten" ? undefined : bestKnown(record);
}

/** The shortened answer never takes the place of the one that was reviewed. */
function learnReview(record: BoardRecord, reviewed: Solution, { shortened, shortest }: Review): BoardRecord {
  const isNew = shortened.length < costOfTrack(record, bestTrack(record));
  const found = isNew ? { moves: shortened, by: "the review" } : undefined;
  if (!found || record.best?.moves !== reviewed) return learn(record, found, shortest.atLeast);
  return learn({ ...record, latest: record.best, watching: "latest" }, found, shortest.atLeast);
}

/** Nothing, if it is only the answer that the search began with. The solver may have joined that one's moves, though. */
function foundBy({ moves, strategy, fallbackMoves }: Progress, record: BoardRecord): Found | undefined {
  if (strategy !== "initial") {
    return { moves, by: fallbackMoves > 0 && strategy !== "greedy" ? `${strategy} and greedy` : strategy };
  }
  return costOf(record.board, moves) < costOfTrack(record, bestTrack(record))
    ? { moves, by: "joining moves" }
    : undefined;
}

function shownIfShorter({ record, mode, playing }: State, progress: Progress): Pick<State, "record" | "playing"> {
  const watched = watchedTrack(record);
  const learnt = learn(record, foundBy(progress, record), progress.lowerBound);
  const track = bestTrack(learnt);
  const isShorter = track && costOfTrack(learnt, track) < costOfTrack(record, watched);
  return isShorter
    ? { record: watch(learnt, track), playing: playing && mode === "play" }
    : { record: learnt, playing };
}

function withLatest(record: BoardRecord, latest: Found | undefined): BoardRecord {
  return { ...record, latest, ...(record.watching === "latest" && { step: 0 }) };
}
