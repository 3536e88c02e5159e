import { BLANK, type Board, type Solution } from "@slidewise/core";
import { BATCH, NodeTable } from "../node-table.ts";
import { packingOf } from "../packing.ts";
import { createBound } from "./bound.ts";

/** On boards this small, or with all but this few tiles equal, the bound prunes too little to pay for itself. */
const MAX_UNPRUNED_CELLS = 16;
const MAX_UNPRUNED_ODD_TILES = 2;

/**
 * The puzzle as a graph of lines. A node stands for all the positions that differ only by a slide along one row, or
 * along one column, and a position is an edge from its row's node to its column's. A solution of k moves is a path of
 * k nodes. A node is stored as its position with the blank at the start of the line, plus one cell for the axis.
 */
export interface LineGraph {
  readonly table: NodeTable;
  /**
   * On a thin board, a line of two cells has only one way on. Passing straight through it, so that a child is two moves
   * from its parent, leaves a third of the nodes.
   */
  readonly skipsShortLines: boolean;
  /** The most nodes that `restart` leaves. */
  readonly roots: number;
  /** The work of the last `expand`. */
  work: number;
  /** The shortest solution through a node that both sides have reached. */
  solution?: Solution;
  /** Whether the bound has dropped a node since `restart`. */
  pruned?: boolean;
  /** Leaves only the roots: nodes 0 and 1 hold the board, and the rest the goals. A skipped line's root comes second. */
  restart(): void;
  /**
   * Adds the children of the nodes from `first` on, a batch at most, notes any `solution`, and returns where it
   * stopped. It skips those that cannot reach the other end in `movesLeft` moves.
   */
  expand(side: number, first: number, end: number, movesLeft: number): number;
}

/** A solution may end at `goal`, or at any of `otherGoals`. */
export function createLineGraph(
  board: Board,
  goal: readonly number[],
  memoryBytes: number,
  otherGoals: readonly (readonly number[])[] = [],
): LineGraph {
  const { height, width, tiles } = board;
  const cells = tiles.length;
  const labels = [...new Set([BLANK, ...goal])];
  const ends = [tiles, goal, ...otherGoals].map((end) => Int32Array.from(end, (tile) => labels.indexOf(tile)));
  const bounds = [1, 0].map((other) => createBound(height, width, ends[other]));
  const commonest = Math.max(...labels.map((label) => goal.filter((tile) => tile === label).length));
  const hasOneGoal = otherGoals.length === 0;
  const prunes = hasOneGoal && cells > MAX_UNPRUNED_CELLS && cells - 1 - commonest > MAX_UNPRUNED_ODD_TILES;
  const skipsShortLines = hasOneGoal && Math.min(height, width) === 2 && cells <= MAX_UNPRUNED_CELLS;

  const { words, labelMask, wordOf, shiftOf, pack } = packingOf(cells + 1, labels.length - 1);
  const columnOf = wordOf.map((_, cell) => cell % width);

  // A link is the side in bit 31 (0 from the board, 1 from the goal), the parent's number or all ones for a root, and
  // the cell where the blank entered the line.
  const cellBits = 32 - Math.clz32(cells);
  const cellMask = (1 << cellBits) - 1;
  const root = -1 >>> (cellBits + 1);
  const table = new NodeTable(words, memoryBytes, root);
  const position = new Int32Array(words);
  const unpacked = new Int32Array(cells);
  /** Nodes written after the table's last, and not yet admitted. */
  let pending = 0;

  function restart(): void {
    table.clear();
    graph.pruned = false;
    for (const [index, end] of ends.entries()) {
      position.set(pack(end));
      for (const vertical of [height > 2, height === 2]) append(Math.min(1, index), root, end.indexOf(BLANK), vertical);
      admit();
    }
  }

  function expand(side: number, first: number, end: number, movesLeft: number): number {
    const { nodes, stride } = table;
    let node = first;
    let room = BATCH;
    for (; node < end && room >= height + width; node++) {
      for (let word = 0; word < words; word++) position[word] = nodes[node * stride + word];
      const entry = nodes[node * stride + words] & cellMask;
      const vertical = ((position[wordOf[cells]] >>> shiftOf[cells]) & 1) === 1;
      position[wordOf[cells]] &= ~(1 << shiftOf[cells]);
      const step = vertical ? width : 1;
      const length = vertical ? height : width;
      let blank = vertical ? columnOf[entry] : entry - columnOf[entry];
      if (prunes) {
        for (let cell = 0; cell < cells; cell++)
          unpacked[cell] = (position[wordOf[cell]] >>> shiftOf[cell]) & labelMask;
      }
      for (let index = 1; ; index++, blank += step) {
        if (blank !== entry) {
          if (prunes && !bounds[side](unpacked, blank, !vertical, movesLeft)) graph.pruned = true;
          else append(side, node, blank, !vertical);
        }
        if (index === length) break;
        unpacked[blank] = moveTile(position, 0, blank + step, blank);
        unpacked[blank + step] = BLANK;
      }
      room -= length - 1;
    }
    admit();
    graph.work = Math.ceil((BATCH - room) * childWork + (node - first) * nodeWork);
    return node;
  }

  function admit(): void {
    table.admit(pending, (links) => {
      const [fromGoal, fromBoard] = links.sort((a, b) => a - b).map(blanksBack);
      const blanks = [...fromBoard.reverse(), ...fromGoal];
      const moves = blanks.filter((cell, index) => index > 0 && cell !== blanks[index - 1]);
      if (moves.length < (graph.solution?.length ?? Infinity)) graph.solution = moves;
    });
    pending = 0;
  }

  /** Writes the node of `position` along one axis, or the node beyond it if that line is skipped. */
  function append(side: number, parent: number, entry: number, entersColumn: boolean): void {
    const { nodes } = table;
    const at = (table.count + pending++) * table.stride;
    for (let word = 0; word < words; word++) nodes[at + word] = position[word];
    const skips = skipsShortLines && entersColumn === (height === 2);
    const blank = skips ? across(entry) : entry;
    if (skips) moveTile(nodes, at, blank, entry);
    nodes[at + words] = (side << 31) | (parent << cellBits) | blank;
    if (entersColumn !== skips) {
      nodes[at + wordOf[cells]] |= 1 << shiftOf[cells];
      for (let cell = blank; cell >= width; cell -= width) moveTile(nodes, at, cell - width, cell);
    } else {
      for (let cell = blank; columnOf[cell] > 0; cell--) moveTile(nodes, at, cell - 1, cell);
    }
  }

  /** Slides one tile of the position packed at `at` into the blank, and returns it. */
  function moveTile(packed: Int32Array, at: number, from: number, blank: number): number {
    const tile = (packed[at + wordOf[from]] >>> shiftOf[from]) & labelMask;
    packed[at + wordOf[from]] ^= tile << shiftOf[from];
    packed[at + wordOf[blank]] ^= tile << shiftOf[blank];
    return tile;
  }

  /** The other cell of a line of two. */
  function across(cell: number): number {
    return height > 2 ? cell ^ 1 : cell < width ? cell + width : cell - width;
  }

  /** The cells of the blank from a node back to its side's end. The last may come twice. */
  function blanksBack(link: number): number[] {
    const parent = (link >>> cellBits) & root;
    const cell = link & cellMask;
    if (parent === root) return skipsShortLines ? [cell, ends[link >>> 31].indexOf(BLANK)] : [cell];
    const skipped = skipsShortLines ? [across(cell)] : [];
    return [cell, ...skipped, ...blanksBack(table.nodes[parent * table.stride + words])];
  }

  const childWork = prunes ? 4 + cells / 5 : 1 + (words >> 1);
  const nodeWork = prunes ? cells / 16 : 0;
  const graph: LineGraph = { table, skipsShortLines, roots: 2 * ends.length, work: 0, restart, expand };
  return graph;
}
