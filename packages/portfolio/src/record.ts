import type { Solution } from "@slidewise/core";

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

export interface Answer {
  /** The shortest answer so far, verified. */
  readonly moves: Solution;
  /** The name of the strategy that found it, or `"initial"`. */
  readonly strategy: string;
  /** How many of the moves greedy supplied because the search fell short. In a normal answer, none. */
  readonly fallbackMoves: number;
}

/** A strategy that threw or answered wrongly. The search went on without it. */
export interface Failure {
  readonly strategy: string;
  readonly error: string;
}

/** A moment at which the answer got shorter or the bound rose. */
export interface Improvement {
  readonly seconds: number;
  readonly nodes: number;
  readonly moves: number;
  readonly lowerBound: number;
}

/** All that is known of a search but its answer. */
export interface Status {
  readonly seconds: number;
  /** What each strategy has done, the one at work included. */
  readonly turns: readonly Turn[];
  /** No answer is shorter than this. */
  readonly lowerBound: number;
  /** The positions searched. */
  readonly nodes: number;
  readonly failures: readonly Failure[];
  /** Each improvement, from the first answer on. */
  readonly trace: readonly Improvement[];
}

/** The one record of a search: its best answer, its best bound, and what each member did. */
export class SearchRecord {
  answer: Answer | undefined;
  turns: readonly Turn[] = [];
  lowerBound: number;
  nodes = 0;
  private trace: readonly Improvement[] = [];
  private readonly floor: number;
  private readonly began = performance.now();

  /** `floor` is a bound that is known without a search. */
  constructor(floor: number, initial?: Solution) {
    this.lowerBound = this.floor = floor;
    this.answer = initial && { moves: initial, strategy: "initial", fallbackMoves: 0 };
    this.extendTrace();
  }

  get length(): number {
    return this.answer?.moves.length ?? Infinity;
  }

  get status(): Status {
    const { seconds, turns, lowerBound, nodes, trace } = this;
    const failures = turns.flatMap(({ strategy, error }) => (error === undefined ? [] : [{ strategy, error }]));
    return { seconds, turns, lowerBound, nodes, failures, trace };
  }

  private get seconds(): number {
    return (performance.now() - this.began) / 1000;
  }

  /** Keeps a verified answer if it is shorter, or as short and less of a fallback. A `note` must follow. */
  offer(answer: Answer): void {
    const gain = this.length - answer.moves.length || (this.answer as Answer).fallbackMoves - answer.fallbackMoves;
    if (gain > 0) this.answer = answer;
  }

  /** Adds to the last turn, or starts one if the news names a strategy. A bound above an answer is withdrawn. */
  note(news: Partial<Turn>): void {
    const turns = [...this.turns];
    turns.push((news.strategy === undefined ? { ...turns.pop(), ...news } : news) as Turn);
    this.nodes = 0;
    this.lowerBound = this.floor;
    this.turns = turns.map((turn) => {
      const { lowerBound: claim = 0, ...rest } = turn;
      this.nodes += turn.nodes ?? 0;
      if (claim > this.length) return { ...rest, error: `wrong lower bound: ${claim}, but ${this.length} moves do` };
      this.lowerBound = Math.max(this.lowerBound, claim);
      return turn;
    });
    this.extendTrace();
  }

  private extendTrace(): void {
    const { seconds, nodes, length: moves, lowerBound, trace } = this;
    const last = trace[trace.length - 1];
    if (!this.answer || (last?.moves === moves && last.lowerBound === lowerBound)) return;
    const standing = trace.map((point) => (point.lowerBound > lowerBound ? { ...point, lowerBound } : point));
    this.trace = [...standing, { seconds, nodes, moves, lowerBound }];
  }
}
