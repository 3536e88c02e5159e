// The exact end of a run: a search back from the goal notes how far each position near it is. Once a survivor is among
// those, the rest of its way is the shortest there is, and the run cannot circle a few tiles from the goal.
import { HOLE } from "../kernel/codes.ts";
import type { Frame, Position } from "../kernel/frame.ts";
import type { Grid } from "../kernel/grid.ts";
import { CELL_KEYS, LABEL_KEYS } from "../kernel/layout.ts";

/** No small board's farthest position is further. */
const DEEPEST = 60;

export class Ending {
  /** The positions that were looked at to fill the table. */
  visits = 0;
  /** Open addressing. A slot is a hash and its distance plus 1, or zeros. */
  private readonly table: Int32Array;
  private readonly reach: number;
  private readonly words: Int32Array;
  private readonly grid: Grid;
  private readonly steps: number[];
  private readonly denseKeys: Int32Array;
  private readonly goal: Int32Array;
  /** By dense index: the key of the label on it. Those are odd, and walls and the blank have 0. */
  private labels: Int32Array;

  /** `reach` is the most tiles that a move takes. The table's length is a power of two, and it fills to a half. */
  constructor(words: Int32Array, { grid, denseIndices, blankHome, homes }: Frame, reach: number, table: Int32Array) {
    this.table = table.fill(0);
    this.reach = reach;
    this.words = words;
    this.grid = grid;
    this.steps = [-1, -grid.denseStride, 1, grid.denseStride];
    this.denseKeys = new Int32Array(grid.denseCount);
    this.goal = this.labels = new Int32Array(grid.denseCount);
    for (const dense of denseIndices) this.denseKeys[dense] = words[(CELL_KEYS >> 2) + grid.paddedOf(dense)];
    for (const home of homes) this.goal[home] = words[(LABEL_KEYS >> 2) + home];
    let room = table.length / 4;
    const deepen = (blank: number, hash: number, depth: number, limit: number): void => {
      const slot = this.slotOf(hash);
      this.visits++;
      if (table[slot + 1] === 0) {
        table[slot] = hash;
        table[slot + 1] = depth + 1;
        room--;
      } else if (table[slot + 1] === depth + 1 && depth < limit) {
        this.forEachMove(blank, hash, (next, moved) => {
          // Where equal tiles give many ways to each position, the visits run out before the room does.
          if (room > 0 && this.visits < table.length) deepen(next, moved, depth + 1, limit);
        });
      }
    };
    for (let limit = 0; limit < DEEPEST; limit++) deepen(blankHome, 0, 0, limit);
  }

  /** The moves from a position with this hash, or -1 if it is not near. Another position may share the hash. */
  distanceOf(hash: number): number {
    return this.table[this.slotOf(hash) + 1] - 1;
  }

  /** The cells to click after `first`, by which `position` comes to have `hash`. Undefined if the hash misleads. */
  finish(position: Position, first: number, hash: number): number[] | undefined {
    this.labels = Int32Array.from(position, (home) => this.words[(LABEL_KEYS >> 2) + home]);
    const line: number[] = [];
    const descend = (blank: number, at: number, distance: number): boolean => {
      let isFound = distance === 0 && this.labels.every((label, dense) => label === this.goal[dense]);
      this.forEachMove(blank, at, (next, moved) => {
        if (isFound || distance === 0 || this.distanceOf(moved) !== distance - 1) return;
        isFound = descend(next, moved, distance - 1);
        if (isFound) line.unshift(this.grid.paddedOf(next));
      });
      return isFound;
    };
    let isFound = false;
    this.forEachMove(position.indexOf(HOLE), 0, (next) => {
      if (this.grid.paddedOf(next) === first) isFound = descend(next, hash, this.distanceOf(hash));
    });
    return isFound ? line : undefined;
  }

  private slotOf(hash: number): number {
    const { table } = this;
    let slot = (hash >>> (Math.clz32(table.length) + 2)) << 1;
    while (table[slot + 1] !== 0 && table[slot] !== hash) slot = (slot + 2) & (table.length - 1);
    return slot;
  }

  /** Makes each move in turn, for as long as `visit` runs. */
  private forEachMove(blank: number, hash: number, visit: (blank: number, hash: number) => void): void {
    const { labels, denseKeys, steps } = this;
    for (let way = 0; way < steps.length; way++) {
      const step = steps[way];
      let to = blank;
      for (let moved = hash, count = 0; count < this.reach && labels[to + step]; count++) {
        labels[to] = labels[to + step];
        labels[to + step] = 0;
        moved = (moved + Math.imul(labels[to], denseKeys[to] - denseKeys[to + step])) | 0;
        to += step;
        visit(to, moved);
      }
      for (; to !== blank; to -= step) labels[to] = labels[to - step];
      labels[blank] = 0;
    }
  }
}
