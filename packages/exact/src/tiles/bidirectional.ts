import { BLANK, type Solution } from "@slidewise/core";
import { BATCH, NodeTable } from "../node-table.ts";
import { type Packing, packingOf } from "../packing.ts";
import type { Puzzle } from "../puzzle.ts";
import type { Progress, Steps } from "../steps.ts";
import { neighboursOf } from "./directions.ts";

/** A link is the side in bit 31 (0 from the board, 1 from the goal), then the parent's number, then the blank's cell. */
const SIDE_BIT = 31;

/**
 * A breadth-first search in single tiles from the board and from the goal. Where most tiles are equal, a depth-first
 * search would meet the same few positions by countless paths. It may end at any of `goals`. Returns nothing if memory runs
 * out.
 */
export function* searchBidirectionally(
  puzzle: Puzzle,
  memoryBytes: number,
  progress: Progress,
  goals: readonly (readonly number[])[] = [puzzle.goal],
): Steps<Solution | undefined> {
  const graph = new StepGraph(puzzle, memoryBytes);
  const { table } = graph;
  while (!table.hasRoom(BATCH + goals.length)) if (!(yield* table.grow())) return undefined;
  graph.addEnd(0, puzzle.tiles);
  for (const goal of goals) graph.addEnd(1, goal);
  const layers = [
    { first: 0, end: 1 },
    { first: 1, end: table.count },
  ];
  for (let length = 1; ; length++) {
    progress.lowerBound = Math.max(progress.lowerBound, length);
    const side = layers[0].end - layers[0].first <= layers[1].end - layers[1].first ? 0 : 1;
    const { first, end } = layers[side];
    if (first === end) return undefined;
    const firstChild = table.count;
    for (let node = first; node < end; node += BATCH / 4) {
      while (!table.hasRoom(BATCH)) if (!(yield* table.grow())) return undefined;
      const children = graph.expand(node, Math.min(end, node + BATCH / 4));
      progress.nodes += children;
      if (graph.solution) return graph.solution;
      yield Math.ceil(children * (0.5 + table.stride / 16));
    }
    layers[side] = { first: firstChild, end: table.count };
  }
}

class StepGraph {
  readonly table: NodeTable;
  solution: Solution | undefined;
  private readonly neighbours: Int32Array;
  private readonly cellBits: number;
  private readonly packing: Packing;

  constructor(puzzle: Puzzle, memoryBytes: number) {
    const { tiles } = puzzle;
    this.neighbours = neighboursOf(puzzle);
    this.cellBits = 32 - Math.clz32(tiles.length - 1);
    this.packing = packingOf(tiles.length, Math.max(...puzzle.goal));
    this.table = new NodeTable(this.packing.words, memoryBytes, 2 ** (SIDE_BIT - this.cellBits));
  }

  /** Adds the board, or a goal. It is its own parent. */
  addEnd(side: number, tiles: readonly number[]): void {
    const { nodes, stride, count } = this.table;
    nodes.set(this.packing.pack(tiles), count * stride);
    nodes[(count + 1) * stride - 1] = (side << SIDE_BIT) | (count << this.cellBits) | tiles.indexOf(BLANK);
    this.table.admit(1);
  }

  /** Adds the children of a batch of nodes, notes any `solution`, and returns how many it tried. */
  expand(first: number, end: number): number {
    const { table, cellBits } = this;
    const { wordOf, shiftOf, labelMask } = this.packing;
    const { nodes, stride } = table;
    let children = 0;
    for (let node = first; node < end; node++) {
      const link = this.linkOf(node);
      const blank = this.blankOf(link);
      const previous = this.blankOf(this.linkOf(this.parentOf(link)));
      for (let direction = 0; direction < 4; direction++) {
        const cell = this.neighbours[4 * blank + direction];
        if (cell < 0 || cell === previous) continue;
        const at = (table.count + children++) * stride;
        for (let word = 0; word < stride - 1; word++) nodes[at + word] = nodes[node * stride + word];
        const tile = (nodes[at + wordOf[cell]] >>> shiftOf[cell]) & labelMask;
        nodes[at + wordOf[cell]] ^= tile << shiftOf[cell];
        nodes[at + wordOf[blank]] ^= tile << shiftOf[blank];
        nodes[at + stride - 1] = (link & (1 << SIDE_BIT)) | (node << cellBits) | cell;
      }
    }
    table.admit(children, (links) => {
      const [fromGoal, fromBoard] = links.sort((a, b) => a - b).map((link) => this.blanksBack(link));
      this.solution ??= [...fromBoard.reverse().slice(1), ...fromGoal.slice(1)];
    });
    return children;
  }

  /** The cells of the blank from a position back to its side's end. */
  private blanksBack(last: number): number[] {
    const blanks = [this.blankOf(last)];
    for (let link = last; this.linkOf(this.parentOf(link)) !== link; ) {
      link = this.linkOf(this.parentOf(link));
      blanks.push(this.blankOf(link));
    }
    return blanks;
  }

  private linkOf(node: number): number {
    return this.table.nodes[(node + 1) * this.table.stride - 1];
  }

  private parentOf(link: number): number {
    return (link & ~(1 << SIDE_BIT)) >> this.cellBits;
  }

  private blankOf(link: number): number {
    return link & ((1 << this.cellBits) - 1);
  }
}
