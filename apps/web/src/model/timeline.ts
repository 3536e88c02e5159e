import { matchTiles } from "@slidewise/assignment";
import {
  ANY,
  BLANK,
  type Board,
  distanceBetween,
  goalOf,
  movedTiles,
  type Solution,
  type WrittenBoard,
  withWholeGoal,
} from "@slidewise/core";

/** Seeking replays at most this many moves, and only one position in this many is kept. */
const STEPS_PER_CHECKPOINT = 128;
/** The best matching takes cubic time in the number of equal tiles, which past this would stall the page. */
const MOST_EQUAL_TILES = 100;

/**
 * Every position along a list of legal moves.
 *
 * A tile is known by its origin, the cell it starts in, so that equal letters can be told apart as they glide.
 */
export class Timeline {
  readonly start: WrittenBoard;
  readonly moves: Solution;
  readonly #checkpoints: (readonly number[])[];
  #last: { readonly step: number; readonly origins: readonly number[] };
  #destinations: readonly number[] | undefined;

  constructor(start: WrittenBoard, moves: Solution) {
    this.start = start;
    this.moves = moves;
    this.#checkpoints = [[...start.tiles.keys()]];
    this.#last = { step: 0, origins: this.#checkpoints[0] };
  }

  /** The origin of the tile in each cell. */
  originsAt(step: number): readonly number[] {
    if (step === this.#last.step) return this.#last.origins;
    const nearest = Math.min(Math.floor(step / STEPS_PER_CHECKPOINT), this.#checkpoints.length - 1);
    const origins = [...this.#checkpoints[nearest]];
    const tiles = origins.map((origin) => this.start.tiles[origin]);
    const board = { ...this.start, tiles };
    for (let made = nearest * STEPS_PER_CHECKPOINT; made < step; ) {
      for (const { from, to } of movedTiles(board, this.moves[made++])) {
        [origins[from], origins[to]] = [origins[to], origins[from]];
        [tiles[from], tiles[to]] = [tiles[to], tiles[from]];
      }
      if (made % STEPS_PER_CHECKPOINT === 0) this.#checkpoints[made / STEPS_PER_CHECKPOINT] = [...origins];
    }
    this.#last = { step, origins };
    return origins;
  }

  boardAt(step: number): WrittenBoard {
    return { ...this.start, tiles: this.originsAt(step).map((origin) => this.start.tiles[origin]) };
  }

  /**
   * The goal cell of each tile, by origin. Equal tiles are matched in the last position, so after a valid answer each
   * tile's goal is where that answer leaves it.
   */
  get destinations(): readonly number[] {
    if (this.#destinations) return this.#destinations;
    const goals = goalCellsOf(withWholeGoal(this.boardAt(this.moves.length)));
    const byOrigin = [...goals];
    for (const [cell, origin] of this.originsAt(this.moves.length).entries()) byOrigin[origin] = goals[cell];
    this.#destinations = byOrigin;
    return byOrigin;
  }

  /** The rows and columns that all the tiles that count have yet to travel. */
  distanceLeft(step: number): number {
    const { start, destinations } = this;
    const counts = (origin: number): boolean =>
      start.tiles[origin] !== BLANK && start.goal?.[destinations[origin]] !== ANY;
    return this.originsAt(step).reduce(
      (sum, origin, cell) => (counts(origin) ? sum + distanceBetween(start.width, cell, destinations[origin]) : sum),
      0,
    );
  }
}

export const NO_MOVES: Solution = [];

const timelines = new WeakMap<Solution, WeakMap<WrittenBoard, Timeline>>();

/** The same timeline for as long as the board and the list are the same objects. */
export function timelineOf(start: WrittenBoard, moves: Solution): Timeline {
  const byStart = timelines.get(moves) ?? new WeakMap<WrittenBoard, Timeline>();
  const timeline = byStart.get(start) ?? new Timeline(start, moves);
  timelines.set(moves, byStart.set(start, timeline));
  return timeline;
}

/** For each cell, the goal cell of its tile. */
function goalCellsOf(board: Board): number[] {
  const { tiles } = board;
  const goal = goalOf(board).tiles;
  const counts = new Map<number, number>();
  for (const tile of tiles) counts.set(tile, (counts.get(tile) ?? 0) + 1);
  if (Math.max(...counts.values()) <= MOST_EQUAL_TILES) return matchTiles(board);
  const free = [...goal.keys()].filter((cell) => goal[cell] !== tiles[cell]);
  return tiles.map((tile, cell) => {
    if (tile === goal[cell]) return cell;
    const first = free.findIndex((home) => goal[home] === tile);
    return free.splice(first, 1)[0];
  });
}
