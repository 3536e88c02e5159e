import { NARROW_SIDE, shapeOf } from "@slidewise/beam/training";
import { createRandom, MAX_SIDE, type Random } from "@slidewise/core";
import { type Choice, settingsOf } from "../settings.ts";
import { drawBoard } from "./boards.ts";
import { Optimiser } from "./optimiser.ts";
import { rateAt, type TrainingPlan, widthAt } from "./schedule.ts";
import { SelfPlay } from "./self-play.ts";

/** A step of the optimiser learns from about this many layers of slides. */
const LAYERS_PER_STEP = 500;
/** A lost game counts towards a step too, so that every step ends. */
const LAYERS_PER_LOSS = 20;
export const FIRST_SIDE = 5;
/** Past this, games in tiles are too long and too often lost. */
const LONGEST_SIDES = { slides: MAX_SIDE, tiles: 16 };

export interface Report {
  readonly games: number;
  readonly wins: number;
  /** The sum of the logarithms of the contest's score, without its factor of 10^7, over the games won. */
  readonly logScore: number;
  readonly longestSide: number;
}

/** One thread's share of the training. */
export class Learner {
  private readonly random: Random;
  private readonly selfPlay: SelfPlay;
  private readonly optimiser: Optimiser;
  private readonly sideLimit: number;
  private longestSide: number;
  private recentWins = 0;

  constructor(choice: Choice, parameters: Float32Array, seed: number, longestSide: number) {
    const settings = settingsOf(choice);
    const model = { shape: shapeOf(settings), parameters };
    this.optimiser = new Optimiser(model);
    this.random = createRandom(seed);
    this.selfPlay = new SelfPlay(settings, model, this.random);
    this.sideLimit = choice.large ? LONGEST_SIDES[choice.metric] : NARROW_SIDE;
    this.longestSide = Math.min(Math.max(longestSide, choice.large ? NARROW_SIDE + 1 : 0), this.sideLimit);
  }

  /** Plays a few games and updates the parameters once. */
  step(width: number, rate: number): Report {
    const { selfPlay } = this;
    const { settings } = selfPlay;
    const report = { games: 0, wins: 0, logScore: 0 };
    selfPlay.refresh();
    for (let layers = 0; layers < LAYERS_PER_STEP * settings.tempo; report.games++) {
      const board = drawBoard(settings, this.longestSide, this.random);
      const moves = selfPlay.play(board, width);
      layers += moves ?? LAYERS_PER_LOSS;
      this.growBoards(moves !== undefined);
      if (moves === undefined) continue;
      report.wins++;
      report.logScore += Math.log((board.tiles.length * (board.height + board.width)) / (moves + 1));
    }
    this.optimiser.step(selfPlay.gradient.take(), rate);
    return { ...report, longestSide: this.longestSide };
  }

  /** An untrained beam stalls on large boards, so they come in a side or two at a time, as games are won. */
  private growBoards(won: boolean): void {
    this.recentWins += 0.02 * (Number(won) - this.recentWins);
    if (this.recentWins < 0.85) return;
    this.longestSide = Math.min(Math.ceil(1.1 * this.longestSide), this.sideLimit);
    this.recentWins = 0;
  }
}

export interface Assignment {
  readonly plan: TrainingPlan;
  /** Both are shared by all threads. `done` has one element: the share of the plan that is behind. */
  readonly parameters: Float32Array;
  readonly done: Float64Array;
  readonly seed: number;
  readonly longestSide: number;
}

/** Learns until the thread is ended. */
export function learn(
  { plan, parameters, done, seed, longestSide }: Assignment,
  send: (report: Report) => void,
): never {
  const learner = new Learner(plan, parameters, seed, longestSide);
  for (;;) send(learner.step(widthAt(plan, done[0]), rateAt(plan, done[0])));
}
