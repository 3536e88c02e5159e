import { type Fault, formatNotation, isSolved, replayAnswer, type Solution, type WrittenBoard } from "@slidewise/core";
import type { Case } from "../cases.ts";
import { BackgroundSearch, type SearchOutcome } from "../worker/background-search.ts";
import { deal } from "./deal.ts";
import { Game } from "./game.ts";
import type { Link, Mode } from "./link.ts";
import { Player } from "./player.ts";
import { Timeline } from "./timeline.ts";

const HINT_SECONDS = 0.5;
const FINISH_SECONDS = 1;
/** A long finish plays faster, so as to take no more than this. */
const LONGEST_FINISH_SECONDS = 8;

/** A board and its answer, as the replay shows them. */
interface Shown extends Case {
  readonly timeline: Timeline;
  readonly fault?: Fault;
}

/** The page's state, and all that a user can do to it. Each action ends in a `change` event. */
export class App extends EventTarget {
  readonly player = new Player(() => this.changed());
  mode: Mode = "replay";
  shown: Shown;
  game: Game;
  hint: number | undefined;
  search: BackgroundSearch | undefined;
  /** How the last search from the Solve button ended. */
  solved: (SearchOutcome & { readonly replacedLength?: number }) | undefined;
  error = "";

  constructor(first: Case) {
    super();
    this.shown = replayOf(first);
    this.game = gameOn(first.board);
  }

  get timeline(): Timeline {
    return this.mode === "play" ? this.game.timeline : this.shown.timeline;
  }

  get link(): Link {
    const { start, moves, step } = this.timeline;
    const verbatim = this.mode === "replay" && (this.shown.fault || this.shown.answer === undefined);
    const text = verbatim ? this.shown.answer : formatNotation(start, moves);
    return { board: start, mode: this.mode, moves: text, step };
  }

  changed(): void {
    this.dispatchEvent(new Event("change"));
  }

  fail(message: string): void {
    this.error = message;
    this.changed();
  }

  /** An answer is something to watch, so it brings up the replay. */
  open(opened: Case): void {
    this.#leave();
    this.shown = replayOf(opened);
    this.game = gameOn(opened.board);
    this.solved = undefined;
    if (opened.answer !== undefined) this.mode = "replay";
    this.changed();
  }

  restore({ board, mode, moves, step }: Link): void {
    this.#halt();
    this.mode = mode;
    this.solved = undefined;
    this.shown = replayOf({ name: "", board, answer: mode === "replay" ? moves : undefined });
    this.game = gameOn(board);
    if (mode === "play" && moves && !isSolved(board)) {
      const { moves: made, fault } = replayAnswer(board, moves);
      this.game = new Game(board, made);
      if (fault && fault.code !== "unsolved") this.error = `The link's game stops early: ${fault.message}.`;
    }
    this.timeline.seek(step);
    this.changed();
  }

  switchTo(mode: Mode): void {
    if (mode === this.mode) return;
    this.cancelSearch();
    this.#leave();
    this.mode = mode;
    this.changed();
  }

  seek(step: number): void {
    // A search for a hint belongs to one position, but the replay's belongs to the start.
    if (this.mode === "play") this.#halt();
    this.player.pause();
    this.timeline.seek(step);
    this.changed();
  }

  togglePlaying(): void {
    const { timeline, player } = this;
    if (player.playing) player.pause();
    else if (timeline.moves.length > 0) {
      if (timeline.step === timeline.moves.length) timeline.seek(0);
      player.play(timeline);
    }
    this.changed();
  }

  solve(strategy: string, timeLimit: number): void {
    const { board, name, answer, fault, timeline } = this.shown;
    const replacedLength = answer === undefined || fault ? undefined : timeline.moves.length;
    this.#startSearch(board, timeLimit, strategy, (outcome) => {
      this.solved = { ...outcome, replacedLength };
      if (!outcome.moves) return;
      if (answer !== undefined) this.#leave();
      this.shown = replayOf({ name, board, answer: formatNotation(board, outcome.moves) });
    });
  }

  /** The replay keeps the best answer so far. A hint or a finish is dropped. */
  cancelSearch(): void {
    if (this.mode === "replay") this.search?.cancel();
    else this.#halt();
    this.changed();
  }

  push(cell: number): void {
    if (this.mode !== "play" || !this.game.allows(cell)) return;
    this.#halt();
    this.game.push(cell);
    this.changed();
  }

  newGame(tiles: WrittenBoard): void {
    this.open({ name: "", board: deal(tiles, randomSeed()) });
  }

  playFromHere(): void {
    this.cancelSearch();
    this.#leave();
    this.game = gameOn(this.shown.timeline.board);
    this.mode = "play";
    this.changed();
  }

  askHint(): void {
    this.#withRoute(HINT_SECONDS, ([move]) => {
      this.hint = move;
    });
  }

  finish(): void {
    this.#withRoute(FINISH_SECONDS, (route) => {
      this.game.timeline.continueWith(route);
      this.player.play(this.game.timeline, route.length / LONGEST_FINISH_SECONDS);
    });
  }

  /** Any change of position halts the search, so `use` always gets a route from the board now shown. */
  #withRoute(timeLimit: number, use: (route: Solution) => void): void {
    const { game } = this;
    const { board } = game.timeline;
    if (game.won) return;
    this.#halt();
    if (game.route.length > 0) {
      use(game.route);
      this.changed();
      return;
    }
    this.#startSearch(board, timeLimit, undefined, ({ moves }) => {
      if (!moves) return;
      game.routes.learn(board, moves);
      use(game.route);
    });
  }

  #startSearch(
    board: WrittenBoard,
    timeLimit: number,
    strategy: string | undefined,
    onEnd: (outcome: SearchOutcome) => void,
  ): void {
    this.#halt();
    this.search = new BackgroundSearch(
      { board, strategy, timeLimit },
      () => this.changed(),
      (outcome) => {
        this.search = undefined;
        onEnd(outcome);
        if (outcome.error) this.error = `A search failed: ${outcome.error}.`;
        this.changed();
      },
    );
    this.changed();
  }

  /** Announces that what is shown is about to be replaced, so that the browser's Back button can return to it. */
  #leave(): void {
    this.#halt();
    this.dispatchEvent(new Event("leave"));
  }

  #halt(): void {
    this.search?.abandon();
    this.search = undefined;
    this.player.pause();
    this.hint = undefined;
    this.error = "";
  }
}

function replayOf(opened: Case): Shown {
  const { board, answer } = opened;
  if (answer === undefined) return { ...opened, timeline: new Timeline(board) };
  const { moves, fault } = replayAnswer(board, answer);
  return { ...opened, timeline: new Timeline(board, moves), fault };
}

function gameOn(board: WrittenBoard): Game {
  return new Game(isSolved(board) ? deal(board, randomSeed()) : board);
}

function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
