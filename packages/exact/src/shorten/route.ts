import { BLANK, type Board, metricOf, type Solution } from "@slidewise/core";
import type { Puzzle } from "../puzzle.ts";
import { createLineGraph } from "../slides/line-graph.ts";
import { meetInTheMiddle } from "../slides/meet-in-the-middle.ts";
import type { Progress, Steps } from "../steps.ts";
import { LinearConflicts } from "../tiles/linear-conflicts.ts";
import { searchTiles } from "../tiles/tile-search.ts";
import { play, stretchOf } from "./stretch.ts";

const FIRST_SPANS = { tiles: 20, slides: 8 };
const SPAN_GROWTH = 1.25;
/** The work that one stretch may take at first. */
const FIRST_EFFORT = 2000;
const EFFORT_GROWTH = 4;
const TOLERATED_UNSETTLED = 0.3;
/** How many stretches of a pass each move is in. */
const OVERLAP = 3;
/** Each stretch leaves its table to the collector. */
const MAX_TABLE_BYTES = 2 ** 24;

/** An answer that is shortened in place. Between steps it is always whole. */
export class Route {
  readonly moves: number[];
  nodes = 0;
  private readonly board: Board;
  private readonly margin: number;
  private readonly tableBytes: number;
  /** The stretches of this pass that ran out of effort. */
  private unsettled = 0;

  constructor(board: Board, moves: number[], margin: number, memoryBytes: number) {
    this.board = board;
    this.moves = moves;
    this.margin = margin;
    this.tableBytes = Math.min(MAX_TABLE_BYTES, memoryBytes / 8);
  }

  /** Pass after pass: with more effort if many stretches were too hard, and otherwise with longer stretches. */
  *shorten(firstSpan: number): Steps<void> {
    let span = firstSpan || FIRST_SPANS[metricOf(this.board)];
    for (let effort = FIRST_EFFORT; ; ) {
      const isWhole = span >= this.moves.length;
      this.unsettled = 0;
      const stretches = yield* this.pass(span, effort);
      if (this.unsettled > TOLERATED_UNSETTLED * stretches) effort *= EFFORT_GROWTH;
      else if (isWhole) return;
      else span = Math.ceil(span * SPAN_GROWTH);
    }
  }

  /** Tries overlapping stretches from the first move to the last, and returns how many. */
  private *pass(span: number, effort: number): Steps<number> {
    const { moves } = this;
    const board = { ...this.board, tiles: [...this.board.tiles] };
    const stride = Math.ceil(span / OVERLAP);
    let blank = board.tiles.indexOf(BLANK);
    for (let first = 0, stretches = 1; ; first += stride, stretches++) {
      const old = moves.slice(first, first + span);
      const { puzzle, cells } = stretchOf(board, blank, old, this.margin);
      yield 200 + cells.length * (4 + ((puzzle.height + puzzle.width) >> 3));
      const shorter = yield* this.shortcut(puzzle, old.length, effort);
      const isLast = first + span >= moves.length;
      if (shorter) moves.splice(first, old.length, ...shorter.map((cell) => cells[cell]));
      if (isLast) return stretches;
      blank = play(board.tiles, board.width, blank, moves.slice(first, first + stride));
    }
  }

  /** A shortest solution, if it has fewer than `length` moves and about `effort` work finds it. */
  private *shortcut(puzzle: Puzzle, length: number, effort: number): Steps<Solution | undefined> {
    if (puzzle.tiles.every((tile, cell) => tile === puzzle.goal[cell])) return [];
    const progress = { lowerBound: 1, nodes: 0 };
    const steps = this.search(puzzle, progress);
    let found: Solution | undefined;
    for (let work = 0; progress.lowerBound < length; ) {
      if (work >= effort) {
        this.unsettled++;
        break;
      }
      const step = steps.next();
      if (step.done) {
        found = step.value;
        break;
      }
      work += step.value;
      yield step.value;
    }
    this.nodes += progress.nodes;
    return found && found.length < length ? found : undefined;
  }

  private search(puzzle: Puzzle, progress: Progress): Steps<Solution | undefined> {
    return metricOf(this.board) === "tiles"
      ? searchTiles(puzzle, (tiles) => new LinearConflicts(puzzle, tiles), progress)
      : meetInTheMiddle(createLineGraph(puzzle, puzzle.goal, this.tableBytes), progress);
  }
}
