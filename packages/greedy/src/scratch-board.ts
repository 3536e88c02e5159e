import { type Budget, distanceBetween } from "@slidewise/core";

const WORK_PER_STATE = 3;

/** From this far, a tile can need its partner to make way. */
const NEAR = 2;

/** A board being solved, on which each tile is named by its goal cell, and the blank by the last. */
export class ScratchBoard {
  /** The blank's steps so far. */
  readonly path: number[] = [];
  private readonly width: number;
  private readonly tiles: number[];
  private readonly cellOf: number[];
  private readonly budget: Budget;
  /** For each cell, those beside it that are not locked. */
  private readonly exits: number[][];
  /** For each cell, where the blank came to it from in the search under way, or -1. */
  private readonly cameFrom: number[];

  constructor(width: number, tiles: number[], budget: Budget) {
    this.width = width;
    this.tiles = tiles;
    this.budget = budget;
    this.exits = tiles.map((_, cell) =>
      [cell - width, cell - 1, cell + 1, cell + width].filter(
        (next) => next in tiles && distanceBetween(width, cell, next) === 1,
      ),
    );
    this.cellOf = tiles.map((_, tile) => tiles.indexOf(tile));
    this.cameFrom = tiles.map(() => -1);
  }

  lock(...cells: number[]): void {
    const { exits } = this;
    for (const cell of cells) for (const next of exits[cell]) exits[next] = exits[next].filter((exit) => exit !== cell);
  }

  isSolved(): boolean {
    return this.tiles.every((tile, cell) => tile === cell);
  }

  /** Takes `tile` home a cell at a time. Its `partner` is home already, and returns there after each. */
  bring(tile: number, partner = tile): void {
    const { width, tiles, cellOf } = this;
    const blank = tiles.length - 1;
    while (cellOf[tile] !== tile) {
      const distance = distanceBetween(width, cellOf[tile], tile);
      const isAlone = partner === tile || distance > NEAR;
      const steps = (isAlone && this.findPush(tile, partner, distance)) || this.findCloser(tile, partner, distance);
      for (const cell of steps.reverse()) {
        const moved = tiles[cell];
        cellOf[moved] = cellOf[blank];
        tiles[cellOf[blank]] = moved;
        cellOf[blank] = cell;
        tiles[cell] = blank;
        this.path.push(cell);
      }
    }
  }

  /** The blank's shortest way round the tile and through it, last step first. It is the common case, and quick. */
  private findPush(tile: number, partner: number, distance: number): number[] | undefined {
    const { width, exits, cameFrom, cellOf } = this;
    const at = cellOf[tile];
    const queue = [cellOf[cellOf.length - 1]];
    let steps: number[] | undefined;
    cameFrom[queue[0]] = queue[0];
    for (const blank of queue) {
      for (const next of exits[blank]) {
        if (next === at) {
          if (distanceBetween(width, blank, tile) < distance) steps = [at];
        } else if (cameFrom[next] < 0 && next !== cellOf[partner]) {
          cameFrom[next] = blank;
          queue.push(next);
        }
      }
      for (let back = blank; steps && back !== queue[0]; back = cameFrom[back]) steps.push(back);
      if (steps) break;
    }
    for (const cell of queue) cameFrom[cell] = -1;
    this.budget.spend(queue.length >> 2);
    return steps;
  }

  /** Breadth-first search for the fewest steps of the blank that leave the tile closer to home, last step first. */
  private findCloser(tile: number, partner: number, distance: number): number[] {
    const { width, exits, cellOf } = this;
    const cells = cellOf.length;
    const blankStart = cellOf[cells - 1];
    const tileStart = cellOf[tile];

    // One cell of margin is room enough to turn, and keeps the search of a pair small.
    const involved = [blankStart, tileStart, tile, partner];
    const columns = involved.map((cell) => cell % width);
    const end = (Math.floor(Math.max(...involved) / width) + 2) * width;
    const left = Math.min(...columns) - 1;
    const right = Math.max(...columns) + 1;

    // A state is the cells of the blank, the tile and its partner, as three digits. The map is also the queue.
    const start = blankStart + cells * (tileStart + cells * cellOf[partner]);
    const cameFrom = new Map([[start, start]]);
    for (const state of cameFrom.keys()) {
      const blank = state % cells;
      const tileAt = Math.floor(state / cells) % cells;
      const partnerAt = Math.floor(state / cells / cells);
      if ((partner === tile || partnerAt === partner) && distanceBetween(width, tileAt, tile) < distance) {
        this.budget.spend(cameFrom.size * WORK_PER_STATE);
        const steps: number[] = [];
        for (let back = state; back !== start; back = cameFrom.get(back) ?? start) steps.push(back % cells);
        return steps;
      }
      for (const next of exits[blank]) {
        if (next >= end || next % width < left || next % width > right) continue;
        // The tile may be the blank itself.
        const tileTo = tileAt === next ? blank : tileAt === blank ? next : tileAt;
        const partnerTo = partnerAt === next ? blank : partnerAt;
        const child = next + cells * (tileTo + cells * partnerTo);
        if (!cameFrom.has(child)) cameFrom.set(child, state);
      }
    }
    throw new Error(`tile ${tile} is walled in`);
  }
}
