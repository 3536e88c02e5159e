import { BLANK, type Board, goalOf, type Solution } from "@slidewise/core";
import { type Bound, createBound } from "./bound.ts";
import { BATCH, NodeTable } from "./node-table.ts";

/** On boards this small, or with all but this few tiles equal, the bound prunes too little to pay for itself. */
const MAX_UNPRUNED_CELLS = 16;
const MAX_UNPRUNED_ODD_TILES = 2;
const MAX_CHILDREN = 9;

/**
 * A link is the side in bit 31 (0 from the board, 1 from the goal), the parent's number in the next 24 bits, and the
 * cell where the blank entered the line.
 */
const CELL_BITS = 7;
const CELL_MASK = 2 ** CELL_BITS - 1;
const ROOT = 2 ** 24 - 1;

/**
 * The puzzle as a graph of lines. A node stands for all the positions that differ only by a slide along one row, or
 * along one column, and a position is an edge from its row's node to its column's. A solution of k moves is a path of
 * k nodes. A node is stored as its position with the blank at the start of the line, plus one cell for the axis.
 */
export class LineGraph {
  readonly table: NodeTable;
  /**
   * On a thin board, a line of two cells has only one way on. Passing straight through it, so that a child is two moves
   * from its parent, leaves a third of the nodes.
   */
  readonly skipsShortLines: boolean;
  /** The shortest solution through a node that both sides have reached. */
  solution: Solution | undefined;
  /** Whether the bound has dropped a node since `restart`. */
  pruned = false;
  /** Work done, for the caller to report and reset. */
  work = 0;
  /** Nodes written after the table's last, and not yet admitted. */
  private pending = 0;
  private readonly height: number;
  private readonly width: number;
  private readonly ends: Int32Array[];
  private readonly bounds: Bound[];
  private readonly prunes: boolean;
  private readonly words: number;
  private readonly mask: number;
  private readonly wordOf: Int32Array;
  private readonly shiftOf: Int32Array;
  private readonly columnOf: Int32Array;
  private readonly position: Int32Array;
  private readonly unpacked: Int32Array;

  constructor(board: Board, memoryBytes: number) {
    const { height, width, tiles } = board;
    const goal = goalOf(board).tiles;
    const labels = [...new Set([BLANK, ...goal])];
    const bits = 32 - Math.clz32(labels.length - 1);
    const perWord = Math.floor(32 / bits);
    this.height = height;
    this.width = width;
    this.skipsShortLines = Math.min(height, width) === 2 && tiles.length <= MAX_UNPRUNED_CELLS;
    this.ends = [tiles, goal].map((end) => Int32Array.from(end, (tile) => labels.indexOf(tile)));
    this.bounds = [1, 0].map((other) => createBound(height, width, this.ends[other]));
    const commonest = Math.max(...labels.map((label) => goal.lastIndexOf(label) - goal.indexOf(label) + 1));
    this.prunes = tiles.length > MAX_UNPRUNED_CELLS && tiles.length - 1 - commonest > MAX_UNPRUNED_ODD_TILES;
    this.words = Math.ceil((tiles.length + 1) / perWord);
    this.mask = 2 ** bits - 1;
    this.wordOf = Int32Array.from({ length: tiles.length + 1 }, (_, cell) => cell / perWord);
    this.shiftOf = this.wordOf.map((_, cell) => (cell % perWord) * bits);
    this.columnOf = this.wordOf.map((_, cell) => cell % width);
    this.position = new Int32Array(this.words);
    this.unpacked = new Int32Array(tiles.length);
    this.table = new NodeTable(this.words, memoryBytes);
  }

  /** Leaves only the roots: nodes 0 and 1 hold the board, 2 and 3 the goal. A skipped line's root comes second. */
  restart(): void {
    const { position, wordOf, shiftOf } = this;
    this.table.clear();
    this.pruned = false;
    for (const [side, tiles] of this.ends.entries()) {
      position.fill(0);
      for (const [cell, tile] of tiles.entries()) position[wordOf[cell]] |= tile << shiftOf[cell];
      for (const vertical of [this.height > 2, this.height === 2])
        this.append(side, ROOT, tiles.indexOf(BLANK), vertical);
    }
    this.admit();
  }

  /**
   * Writes the children of the nodes from `first` on, a batch at most, and returns where it stopped.
   * It skips those that cannot reach the other end in `movesLeft` moves.
   */
  expand(side: number, first: number, end: number, movesLeft: number): number {
    const { height, width, words, mask, position, unpacked, wordOf, shiftOf, columnOf, prunes } = this;
    const { nodes, stride } = this.table;
    const cells = unpacked.length;
    let node = first;
    let tried = 0;
    for (; node < end && tried + MAX_CHILDREN <= BATCH; node++) {
      for (let word = 0; word < words; word++) position[word] = nodes[node * stride + word];
      const entry = nodes[node * stride + words] & CELL_MASK;
      const vertical = ((position[wordOf[cells]] >>> shiftOf[cells]) & 1) === 1;
      position[wordOf[cells]] &= ~(1 << shiftOf[cells]);
      const step = vertical ? width : 1;
      const length = vertical ? height : width;
      let blank = vertical ? columnOf[entry] : entry - columnOf[entry];
      if (prunes) {
        for (let cell = 0; cell < cells; cell++) unpacked[cell] = (position[wordOf[cell]] >>> shiftOf[cell]) & mask;
      }
      for (let index = 1; ; index++, blank += step) {
        if (blank !== entry) {
          if (prunes && !this.bounds[side](unpacked, blank, !vertical, movesLeft)) this.pruned = true;
          else this.append(side, node, blank, !vertical);
        }
        if (index === length) break;
        unpacked[blank] = this.moveTile(position, 0, blank + step, blank);
        unpacked[blank + step] = BLANK;
      }
      tried += length - 1;
    }
    this.work += tried * (prunes ? 4 + (cells >> 2) : 1 + (words >> 1));
    return node;
  }

  /** Stores the nodes written, and notes any `solution`. */
  admit(): void {
    this.table.admit(this.pending, (links) => {
      const [fromGoal, fromBoard] = links.sort((a, b) => a - b).map((link) => this.blanksBack(link));
      const blanks = [...fromBoard.reverse(), ...fromGoal];
      const moves = blanks.filter((cell, index) => index > 0 && cell !== blanks[index - 1]);
      if (moves.length < (this.solution?.length ?? Infinity)) this.solution = moves;
    });
    this.pending = 0;
  }

  /** Writes the node of `position` along one axis, or the node beyond it if that line is skipped. */
  private append(side: number, parent: number, entry: number, entersColumn: boolean): void {
    const { width, words, position, table } = this;
    const { nodes } = table;
    const at = (table.count + this.pending++) * table.stride;
    for (let word = 0; word < words; word++) nodes[at + word] = position[word];
    const skips = this.skipsShortLines && entersColumn === (this.height === 2);
    const blank = skips ? this.across(entry) : entry;
    const vertical = entersColumn !== skips;
    if (skips) this.moveTile(nodes, at, blank, entry);
    nodes[at + words] = (side << 31) | (parent << CELL_BITS) | blank;
    if (vertical) {
      const axisCell = this.unpacked.length;
      nodes[at + this.wordOf[axisCell]] |= 1 << this.shiftOf[axisCell];
      for (let cell = blank; cell >= width; cell -= width) this.moveTile(nodes, at, cell - width, cell);
    } else {
      const start = blank - this.columnOf[blank];
      for (let cell = blank; cell > start; cell--) this.moveTile(nodes, at, cell - 1, cell);
    }
  }

  /** Slides one tile of the position packed at `at` into the blank, and returns it. */
  private moveTile(packed: Int32Array, at: number, from: number, blank: number): number {
    const { wordOf, shiftOf } = this;
    const tile = (packed[at + wordOf[from]] >>> shiftOf[from]) & this.mask;
    packed[at + wordOf[from]] ^= tile << shiftOf[from];
    packed[at + wordOf[blank]] ^= tile << shiftOf[blank];
    return tile;
  }

  /** The other cell of a line of two. */
  private across(cell: number): number {
    const { height, width } = this;
    return height > 2 ? cell ^ 1 : cell < width ? cell + width : cell - width;
  }

  /** The cells of the blank from a node back to its side's end. The last may come twice. */
  private blanksBack(link: number): number[] {
    const { nodes, stride } = this.table;
    const parent = (link >>> CELL_BITS) & ROOT;
    const cell = link & CELL_MASK;
    if (parent === ROOT) return [cell, this.ends[link >>> 31].indexOf(BLANK)];
    const skipped = this.skipsShortLines ? [this.across(cell)] : [];
    return [cell, ...skipped, ...this.blanksBack(nodes[parent * stride + this.words])];
  }
}
