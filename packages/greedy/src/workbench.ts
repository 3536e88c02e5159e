import type { Budget } from "@slidewise/core";

/** The cells of the blank and of up to two tiles, and the step of the blank before. */
interface Placement {
  readonly blank: number;
  readonly cells: readonly number[];
  readonly previous?: Placement;
}

const WORK_PER_PLACEMENT = 8;

/** A board being solved, on which each tile is named by its goal cell. */
export class Workbench {
  readonly moves: number[] = [];
  private readonly width: number;
  private readonly tiles: number[];
  private readonly budget: Budget;
  private readonly locked = new Set<number>();
  private readonly firstBlank: number;

  constructor(width: number, tiles: number[], budget: Budget) {
    this.width = width;
    this.tiles = tiles;
    this.budget = budget;
    this.firstBlank = tiles.indexOf(tiles.length - 1);
  }

  lock(...cells: number[]): void {
    for (const cell of cells) this.locked.add(cell);
  }

  isSolved(): boolean {
    return this.tiles.every((tile, cell) => tile === cell);
  }

  /** Takes the last of `group` home a cell at a time. The others are home, and return there after each. */
  bring(group: readonly number[]): void {
    const tile = group[group.length - 1];
    while (this.tiles[tile] !== tile) this.follow(this.findCloser(group));
  }

  /** Breadth-first search for the fewest steps of the blank that leave the group closer to home. */
  private findCloser(group: readonly number[]): Placement {
    const { width, tiles } = this;
    const rowOf = (cell: number): number => Math.floor(cell / width);
    const distance = (a: number, b: number): number =>
      Math.abs(rowOf(a) - rowOf(b)) + Math.abs((a % width) - (b % width));
    const last = group.length - 1;
    const start = { blank: tiles.indexOf(tiles.length - 1), cells: group.map((tile) => tiles.indexOf(tile)) };
    const startDistance = distance(start.cells[last], group[last]);

    // One cell of margin is room enough to turn, and keeps the search of a pair small.
    const involved = [start.blank, ...start.cells, ...group];
    const bottom = Math.max(...involved.map(rowOf)) + 1;
    const left = Math.min(...involved.map((cell) => cell % width)) - 1;
    const right = Math.max(...involved.map((cell) => cell % width)) + 1;

    const queue: Placement[] = [start];
    const seen = new Set<number>();
    for (const previous of queue) {
      const { blank, cells } = previous;
      if (distance(cells[last], group[last]) < startDistance && (last === 0 || cells[0] === group[0])) {
        this.budget.spend(queue.length * WORK_PER_PLACEMENT);
        return previous;
      }
      for (const next of [blank - width, blank - 1, blank + 1, blank + width]) {
        if (tiles[next] === undefined || distance(blank, next) > 1 || this.locked.has(next)) continue;
        if (rowOf(next) > bottom || next % width < left || next % width > right) continue;
        // The group may include the blank itself.
        const moved = cells.map((cell) => (cell === next ? blank : cell === blank ? next : cell));
        const key = (next << 14) | (moved[0] << 7) | moved[last];
        if (seen.size < seen.add(key).size) queue.push({ blank: next, cells: moved, previous });
      }
    }
    throw new Error(`tile ${group[last]} is walled in`);
  }

  private follow({ blank, previous }: Placement): void {
    if (!previous) return;
    this.follow(previous);
    const { tiles, moves, width } = this;
    tiles[previous.blank] = tiles[blank];
    tiles[blank] = tiles.length - 1;

    // Steps along one axis merge into one move, or into none if they lead back.
    const origin = moves.at(-2) ?? this.firstBlank;
    const inLine = origin % width === blank % width || Math.floor(origin / width) === Math.floor(blank / width);
    const merges = moves.length > 0 && inLine;
    if (merges) moves.pop();
    if (!merges || origin !== blank) moves.push(blank);
  }
}
