import { BLANK, type Solution } from "@slidewise/core";
import { leastLength, type Puzzle } from "../puzzle.ts";
import type { Progress, Steps } from "../steps.ts";
import { neighboursOf, opposite } from "./directions.ts";
import type { Heuristic } from "./heuristic.ts";

const MOVES_PER_STEP = 4096;

/** IDA* in single tiles. `heuristicOf` is given the board as the search moves it. */
export function* searchTiles(
  puzzle: Puzzle,
  heuristicOf: (tiles: Int32Array) => Heuristic,
  progress: Progress,
): Steps<Solution> {
  const tiles = Int32Array.from(puzzle.tiles);
  const heuristic = heuristicOf(tiles);
  const neighbours = neighboursOf(puzzle);
  const least = Math.max(progress.lowerBound, heuristic.initial, 1);
  for (let length = leastLength(puzzle, "tiles", least); ; length += 2) {
    progress.lowerBound = length;
    yield tiles.length;
    const round = new DepthFirstSearch(tiles, puzzle.goal, neighbours, heuristic, length);
    while (round.depth >= 0) {
      const tried = round.advance();
      progress.nodes += tried;
      if (round.solved) return [...round.blanks.subarray(1)];
      yield Math.ceil(tried / heuristic.movesPerWork);
    }
  }
}

/** A depth-first search for a solution of exactly `length` moves. Its stack is explicit, so that it can pause. */
class DepthFirstSearch {
  /** -1 once there is no solution. */
  depth = 0;
  solved = false;
  readonly blanks: Int32Array;
  /** At each depth, the way that the blank is to go next. */
  private readonly directions: Int32Array;
  private readonly tiles: Int32Array;
  private readonly goal: readonly number[];
  private readonly neighbours: Int32Array;
  private readonly heuristic: Heuristic;
  private readonly length: number;

  constructor(
    tiles: Int32Array,
    goal: readonly number[],
    neighbours: Int32Array,
    heuristic: Heuristic,
    length: number,
  ) {
    this.tiles = tiles;
    this.goal = goal;
    this.neighbours = neighbours;
    this.heuristic = heuristic;
    this.length = length;
    this.blanks = new Int32Array(length + 1);
    this.directions = new Int32Array(length + 1);
    this.blanks[0] = tiles.indexOf(BLANK);
  }

  /** Searches on for a step, and returns how many moves it tried. */
  advance(): number {
    const { tiles, neighbours, heuristic, length, blanks, directions } = this;
    let { depth } = this;
    let tried = 0;
    while (tried < MOVES_PER_STEP) {
      const blank = blanks[depth];
      const direction = directions[depth]++;
      if (direction === 4) {
        if (--depth < 0) break;
        const from = blanks[depth];
        const tile = tiles[from];
        heuristic.undo(tile, blank, from, opposite(directions[depth] - 1));
        tiles[blank] = tile;
        tiles[from] = BLANK;
        continue;
      }
      const cell = neighbours[4 * blank + direction];
      if (cell < 0 || (depth > 0 && cell === blanks[depth - 1])) continue;
      const tile = tiles[cell];
      tiles[blank] = tile;
      tiles[cell] = BLANK;
      tried++;
      if (!heuristic.tryMove(tile, cell, blank, opposite(direction), length - depth - 1)) {
        tiles[cell] = tile;
        tiles[blank] = BLANK;
        continue;
      }
      blanks[++depth] = cell;
      directions[depth] = depth < length ? 0 : 4;
      // With equal tiles, a heuristic of 0 may not be the goal.
      if (depth === length && this.isSolved()) {
        this.solved = true;
        break;
      }
    }
    this.depth = depth;
    return tried;
  }

  private isSolved(): boolean {
    for (let cell = 0; cell < this.tiles.length; cell++) if (this.tiles[cell] !== this.goal[cell]) return false;
    return true;
  }
}
