import type { Budget } from "@slidewise/core";

const WORK_PER_STATE = 3;

/** A board being solved, on which each tile is named by its goal cell. */
export class Workbench {
  readonly moves: number[] = [];
  private readonly width: number;
  private readonly tiles: number[];
  private readonly budget: Budget;
  /** For each cell, those beside it that are not locked. */
  private readonly exits: number[][];
  private readonly firstBlank: number;

  constructor(width: number, tiles: number[], budget: Budget) {
    this.width = width;
    this.tiles = tiles;
    this.budget = budget;
    this.exits = tiles.map((_, cell) =>
      [cell - width, cell - 1, cell + 1, cell + width].filter(
        (next) => next in tiles && this.distance(cell, next) === 1,
      ),
    );
    this.firstBlank = tiles.indexOf(tiles.length - 1);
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
    while (this.tiles[tile] !== tile) for (const cell of this.findCloser(tile, partner)) this.step(cell);
  }

  private distance(a: number, b: number): number {
    const { width } = this;
    return Math.abs(Math.floor(a / width) - Math.floor(b / width)) + Math.abs((a % width) - (b % width));
  }

  /** Breadth-first search for the fewest steps of the blank that leave the tile closer to home. */
  private findCloser(tile: number, partner: number): number[] {
    const { width, tiles, exits } = this;
    const blankStart = tiles.indexOf(tiles.length - 1);
    const tileStart = tiles.indexOf(tile);
    const startDistance = this.distance(tileStart, tile);

    // One cell of margin is room enough to turn, and keeps the search of a pair small.
    const involved = [blankStart, tileStart, tile, partner];
    const columns = involved.map((cell) => cell % width);
    const end = (Math.floor(Math.max(...involved) / width) + 2) * width;
    const left = Math.min(...columns) - 1;
    const right = Math.max(...columns) + 1;

    // A state is the cells of the blank, the tile and its partner, a byte each. The map is also the queue.
    const start = blankStart | (tileStart << 8) | (tiles.indexOf(partner) << 16);
    const cameFrom = new Map([[start, start]]);
    for (const state of cameFrom.keys()) {
      const blank = state & 255;
      const tileAt = (state >> 8) & 255;
      const partnerAt = state >> 16;
      if (
        tileAt !== tileStart &&
        (partner === tile || partnerAt === partner) &&
        this.distance(tileAt, tile) < startDistance
      ) {
        this.budget.spend(cameFrom.size * WORK_PER_STATE);
        const path: number[] = [];
        for (let back = state; back !== start; back = cameFrom.get(back) ?? start) path.unshift(back & 255);
        return path;
      }
      for (const next of exits[blank]) {
        if (next >= end || next % width < left || next % width > right) continue;
        // The tile may be the blank itself.
        const tileTo = tileAt === next ? blank : tileAt === blank ? next : tileAt;
        const partnerTo = partnerAt === next ? blank : partnerAt;
        const child = next | (tileTo << 8) | (partnerTo << 16);
        if (!cameFrom.has(child)) cameFrom.set(child, state);
      }
    }
    throw new Error(`tile ${tile} is walled in`);
  }

  /** Moves the blank to the cell beside it. */
  private step(blank: number): void {
    const { tiles, moves, width } = this;
    tiles[moves.at(-1) ?? this.firstBlank] = tiles[blank];
    tiles[blank] = tiles.length - 1;

    // Steps along one axis merge into one move, or into none if they lead back.
    const origin = moves.at(-2) ?? this.firstBlank;
    const inLine = origin % width === blank % width || Math.floor(origin / width) === Math.floor(blank / width);
    const merges = moves.length > 0 && inLine;
    if (merges) moves.pop();
    if (!merges || origin !== blank) moves.push(blank);
  }
}
