import { BLANK, type Board, lowerBoundOf, metricOf, replay, type Solution, untilSolved } from "@slidewise/core";

export interface ReviewStep {
  /** The cell that was clicked. */
  readonly move: number;
  /** 1 + the distance after the move - the distance before it: 0, 1 or 2. */
  readonly loss: number;
  /** If false, the loss is an estimate from the shortest routes that were found. */
  readonly proved: boolean;
  /** A cell to click that loses nothing. Absent if the move lost nothing, or if the goal was already met. */
  readonly better?: number;
}

export interface Review {
  /** How many moves the answer has. */
  readonly moves: number;
  /** The moves of the shortest solution are within this range. The losses add up to `moves - atMost`. */
  readonly shortest: { readonly atLeast: number; readonly atMost: number };
  /** A solution of `shortest.atMost` moves. */
  readonly shortened: Solution;
  /** One for each move. */
  readonly steps: readonly ReviewStep[];
}

/** A list of clicks. Neighbouring positions share all of theirs but the first. */
type Route = { readonly cell: number; readonly rest: Route; readonly length: number } | undefined;

const lengthOf = (route: Route): number => route?.length ?? 0;
const before = (rest: Route, cell: number): Route => ({ cell, rest, length: lengthOf(rest) + 1 });

/**
 * What is known of the distance to the goal at each position of an answer: a route, and a lower bound. Position 0 is the
 * board. Neighbours differ by at most one move, so what is learned of one spreads along the answer.
 */
export class Distances {
  readonly #board: Board;
  readonly #moves: Solution;
  readonly #blanks: readonly number[];
  readonly #routes: Route[];
  readonly #bounds: number[];

  constructor(board: Board, moves: Solution) {
    this.#board = board;
    this.#moves = moves;
    this.#blanks = [board.tiles.indexOf(BLANK), ...moves];
    this.#bounds = this.#blanks.map(() => 0);
    this.#routes = this.#blanks.map(() => undefined);
    for (let index = moves.length - 1; index >= 0; index--) this.#routes[index] = this.#through(index, index + 1);
    this.learn(untilSolved(board, moves).length, { moves: [], lowerBound: 0 });
    this.learn(0, { lowerBound: lowerBoundOf(board) });
  }

  positionAt(index: number): Board {
    return replay(this.#board, this.#moves.slice(0, index)).board;
  }

  atLeast(index: number): number {
    return this.#bounds[index];
  }

  atMost(index: number): number {
    return lengthOf(this.#routes[index]);
  }

  isProved(index: number): boolean {
    return this.atLeast(index) === this.atMost(index);
  }

  routeAt(index: number): number[] {
    const cells = [];
    for (let route = this.#routes[index]; route; route = route.rest) cells.push(route.cell);
    return cells;
  }

  learn(index: number, { moves, lowerBound }: { readonly moves?: Solution; readonly lowerBound: number }): void {
    const [routes, bounds] = [this.#routes, this.#bounds];
    if (moves && moves.length < this.atMost(index)) routes[index] = moves.reduceRight(before, undefined);
    bounds[index] = Math.max(bounds[index], lowerBound);
    for (const way of [-1, 1]) {
      for (let at = index + way; at >= 0 && at < routes.length; at += way) {
        const route = this.#through(at, at - way);
        if (lengthOf(route) >= this.atMost(at)) break;
        routes[at] = route;
      }
      for (let at = index + way; bounds[at] < bounds[at - way] - 1; at += way) bounds[at] = bounds[at - way] - 1;
    }
  }

  get review(): Review {
    const steps = this.#moves.map((move, index): ReviewStep => {
      const loss = 1 + this.atMost(index + 1) - this.atMost(index);
      const better = loss > 0 ? this.#routes[index]?.cell : undefined;
      const proved = this.isProved(index) && this.isProved(index + 1);
      return { move, loss, proved, ...(better !== undefined && { better }) };
    });
    const shortest = { atLeast: this.atLeast(0), atMost: this.atMost(0) };
    return { moves: steps.length, shortest, shortened: this.routeAt(0), steps };
  }

  /** The route from one position by way of its neighbour's, less what the two undo of each other. */
  #through(index: number, neighbour: number): Route {
    const [blank, cell, route] = [this.#blanks[index], this.#blanks[neighbour], this.#routes[neighbour]];
    if (route?.cell === blank) return route.rest;
    const isInRow = (other: number): boolean => Math.abs(other - cell) < this.#board.width;
    const merges = route && metricOf(this.#board) === "slides" && isInRow(blank) === isInRow(route.cell);
    return merges ? route : before(route, cell);
  }
}
