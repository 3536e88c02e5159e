import { CURRENT_TABLE, SHUFFLE_BITS, TABLE_COUNT, TABLE_HEIGHT, TABLE_INDEX, TABLE_SETS } from "../kernel/layout.ts";
import type { Workspace } from "../kernel/workspace.ts";
import type { Shape } from "../puzzle.ts";
import type { Steps } from "../steps.ts";
import { type Abstraction, cellsOf, type Entry, type Pattern, THE_BLANK } from "./abstraction.ts";
import { choose, nextSet, rankOf, slotOf } from "./cell-sets.ts";

const SETS_PER_STEP = 2048;
const NO_EDGE = -1;

/**
 * Patterns for slides. As in the line graph, a node is all that differs by a slide along the blank's row, or along its
 * column, and each edge leaves it with the blank at one place in the line. A table counts the edges to the goal's row,
 * or to its column, which are one fewer than the moves. The index is the edges, which are few enough to stay cached.
 */
export const lines: Abstraction = {
  metric: "slides",
  additive: false,
  nodesOf,
  nodeWork: 8,
  entryWork: 0.06,
  shufflesOf: (_, size) => Array.from({ length: 2 ** size }, (_, shuffle) => swapsOf(shuffle)),
  indexOf: (shape, size) => {
    const edges = nodesOf(shape, size) * shape.height;
    return { bytes: 4 * edges, work: edges / 2 };
  },
  writeIndex,
  nodesIn: (_workspace, _address, shape, size) => nodesOf(shape, size),
  fieldsOf: (address, shape, size) => [
    [TABLE_INDEX, address],
    [TABLE_SETS, 0],
    [TABLE_COUNT, nodesOf(shape, size)],
    [TABLE_HEIGHT, shape.height],
  ],
  entryOf,
  canonical: (_, goal) => goal,
};

function nodesOf({ height, width }: Shape, size: number): number {
  return size > SHUFFLE_BITS ? Infinity : choose(height * width - 1, size) * (height + width);
}

/** A shuffle has a bit for each slot to swap with the next, above a bit that says to take them from the last. */
function swapsOf(shuffle: number): number[] {
  const swaps = [];
  for (let slot = 0; shuffle >> (slot + 1); slot++) if ((shuffle >> (slot + 1)) & 1) swaps.push(slot);
  return shuffle & 1 ? swaps.reverse() : swaps;
}

/** A row's node is its set with the blank's cell cut out. So is a column's, once the blank has gone to the top. */
function nodeOf(setCount: number, line: number, set: number, blank: number): number {
  return line * setCount + rankOf((set & ((1 << blank) - 1)) | ((set >> (blank + 1)) << blank));
}

function* writeIndex(workspace: Workspace, address: number, shape: Shape, size: number): Steps<void> {
  const { height, width } = shape;
  const setCount = choose(height * width - 1, size);
  const edges = workspace.wordsAt(address, nodesOf(shape, size) * height).fill(NO_EDGE);

  function link(rank: number, packed: number): void {
    for (let blank = 0; blank < height * width; blank++) {
      const row = Math.floor(blank / width);
      const column = blank % width;
      const set = (packed & ((1 << blank) - 1)) | ((packed >> blank) << (blank + 1));
      let moved = set;
      let passed = 0;
      for (let cell = blank - width; cell >= 0; cell -= width) {
        if (!((set >> cell) & 1)) continue;
        passed |= (1 << (slotOf(set, cell + width) - 1)) - (1 << slotOf(set, cell));
        moved ^= (1 << cell) | (1 << (cell + width));
      }
      const rowNode = row * setCount + rank;
      const columnNode = nodeOf(setCount, height + column, moved, column);
      edges[rowNode * height + column] = (columnNode << SHUFFLE_BITS) | (2 * passed);
      edges[columnNode * height + row] = (rowNode << SHUFFLE_BITS) | (2 * passed + 1);
    }
  }

  for (let rank = 0, packed = 2 ** size - 1; rank < setCount; rank++, packed = nextSet(packed)) {
    link(rank, packed);
    if (rank % SETS_PER_STEP === 0) yield 0;
  }
}

function entryOf(workspace: Workspace, { height, width }: Shape, pattern: Pattern, axis: number): Entry {
  const blank = pattern.indexOf(THE_BLANK);
  const setCount = workspace.read(CURRENT_TABLE + TABLE_COUNT) / (height + width);
  const rowNode = nodeOf(setCount, Math.floor(blank / width), cellsOf(pattern), blank);
  if (axis === 0) return { node: rowNode, swaps: [], colour: 0 };
  const edge = workspace.read(workspace.read(CURRENT_TABLE + TABLE_INDEX) + 4 * (rowNode * height + (blank % width)));
  return { node: edge >> SHUFFLE_BITS, swaps: swapsOf(edge % 2 ** SHUFFLE_BITS), colour: 1 };
}
