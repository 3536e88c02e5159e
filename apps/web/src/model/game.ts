import { isSolved, legalMoves, type Solution, type WrittenBoard } from "@slidewise/core";
import { RouteBook } from "./route-book.ts";
import { Timeline } from "./timeline.ts";

/** Manual play on one deal. */
export class Game {
  readonly timeline: Timeline;
  readonly routes = new RouteBook();

  constructor(board: WrittenBoard, moves: Solution = []) {
    this.timeline = new Timeline(board, moves);
  }

  get won(): boolean {
    return isSolved(this.timeline.board);
  }

  /** Empty until `routes` has learnt a way from the board now shown. */
  get route(): Solution {
    return this.routes.routeFrom(this.timeline.board);
  }

  allows(cell: number): boolean {
    return !this.won && legalMoves(this.timeline.board).includes(cell);
  }

  /** Makes a move, and forgets those that were undone. */
  push(cell: number): void {
    this.timeline.continueWith([cell]);
    this.timeline.seek(this.timeline.step + 1);
  }
}
