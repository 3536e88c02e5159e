import {
  CURRENT_TABLE,
  LOW_CELLS,
  LOW_RANKS,
  TABLE_COUNT,
  TABLE_HEIGHT,
  TABLE_INDEX,
  TABLE_REGIONS,
  TABLE_SETS,
  TABLE_SLOT_STRIDE,
  TABLE_WIDTH,
} from "../kernel/layout.ts";
import type { Workspace } from "../kernel/workspace.ts";
import type { Shape } from "../puzzle.ts";
import type { Steps } from "../steps.ts";
import { neighboursOf } from "../tiles/directions.ts";
import { type Abstraction, cellsOf, type Entry, OTHER_TILE, type Pattern, THE_BLANK } from "./abstraction.ts";
import { choose, nextSet, rankOf, sizeOf } from "./cell-sets.ts";

const SETS_PER_STEP = 2 ** 14;

/**
 * Zero-aware patterns, for single tiles. Only the group's own moves count, so the blank roams for free, and a node is
 * the group's cells and the region among them that holds the blank.
 */
export const regions: Abstraction = {
  metric: "tiles",
  additive: true,
  nodesOf,
  nodeWork: 20,
  entryWork: 0.11,
  shufflesOf,
  indexOf: (shape, size) => ({ bytes: layoutOf(shape, size).end, work: 10_000 + layoutOf(shape, size).count }),
  writeIndex,
  nodesIn: (workspace, address, shape, size) => workspace.read(address + layoutOf(shape, size).sets - 4),
  fieldsOf,
  entryOf,
  canonical,
};

/**
 * Euler's formula, summed over the sets: regions are open cells, less open pairs, plus open squares, plus holes. A hole's
 * first cell is off the edge, and has open cells at its left and in the three above.
 */
function nodesOf({ height, width }: Shape, size: number): number {
  const cells = height * width;
  const pairs = 2 * cells - height - width;
  const squares = (height - 1) * (width - 1);
  const holes = width > 2 ? (height - 2) * (width - 2) * choose(cells - 5, size - 1) : 0;
  return cells * choose(cells - 1, size) - pairs * choose(cells - 2, size) + squares * choose(cells - 4, size) + holes;
}

/** In the order of the kernel's `shuffleOf`: by the tile's slot, then by how far it goes. */
function shufflesOf({ width }: Shape, size: number): number[][] {
  const span = 2 * width - 1;
  return Array.from({ length: size * span }, (_, shuffle) => {
    const from = Math.floor(shuffle / span);
    const to = from + (shuffle % span) - (width - 1);
    if (to < 0 || to >= size) return [];
    return Array.from({ length: Math.abs(to - from) }, (_, passed) => (to > from ? from + passed : from - 1 - passed));
  });
}

/** The index is the regions of each set, the sets, and the ranks of the high cells. */
function layoutOf({ height, width }: Shape, size: number): Record<"count" | "sets" | "ranks" | "end", number> {
  const count = choose(height * width, size);
  const sets = 16 * (count + 1);
  const ranks = sets + 4 * count;
  return { count, sets, ranks, end: ranks + (4 << Math.max(0, height * width - LOW_CELLS)) };
}

function fieldsOf(address: number, shape: Shape, size: number): [number, number][] {
  const { count, sets, ranks } = layoutOf(shape, size);
  return [
    [TABLE_REGIONS, address],
    [TABLE_SETS, address + sets],
    [TABLE_INDEX, address + ranks],
    [TABLE_COUNT, count],
    [TABLE_HEIGHT, shape.height],
    [TABLE_WIDTH, shape.width],
    [TABLE_SLOT_STRIDE, 2 * (shape.width - 1)],
  ];
}

function* writeIndex(workspace: Workspace, address: number, shape: Shape, size: number): Steps<void> {
  const layout = layoutOf(shape, size);
  const lowRanks = workspace.halfWordsAt(LOW_RANKS, 1 << LOW_CELLS);
  if (lowRanks[2] === 0) for (let low = 0; low < lowRanks.length; low++) lowRanks[low] = 16 * rankOf(low);
  const highRanks = workspace.wordsAt(address + layout.ranks, (layout.end - layout.ranks) / 4);
  for (let high = 0; high < highRanks.length; high++) {
    // The lowest cells add nothing to a rank.
    const lowSize = size - sizeOf(high);
    if (lowSize >= 0 && lowSize <= LOW_CELLS)
      highRanks[high] = address + 16 * rankOf((high << LOW_CELLS) | ((1 << lowSize) - 1));
  }
  const sets = workspace.wordsAt(address + layout.sets, layout.count);
  workspace.write(CURRENT_TABLE, ...fieldsOf(address, shape, size));
  let nodes = 0;
  for (let rank = 0, set = 2 ** size - 1; rank < layout.count; yield 0) {
    const [first, end] = [rank, Math.min(layout.count, rank + SETS_PER_STEP)];
    for (; rank < end; rank++, set = nextSet(set)) sets[rank] = set;
    nodes = workspace.kernel.numberRegions(first, end, nodes);
  }
  if (nodes > nodesOf(shape, size)) throw new Error(`${size} tiles have more regions than a table has room for`);
}

function entryOf({ kernel }: Workspace, { width }: Shape, pattern: Pattern): Entry {
  const steps = pattern.reduce(
    (sum, kind, cell) => (kind >= 0 ? sum + Math.floor(cell / width) + (cell % width) : sum),
    0,
  );
  const node = kernel.nodeOf(CURRENT_TABLE, cellsOf(pattern), pattern.indexOf(THE_BLANK));
  return { node, swaps: [], colour: steps % 2 };
}

/** The blank goes to the first cell of its region. */
function canonical(shape: Shape, goal: Pattern): Pattern {
  const neighbours = neighboursOf(shape);
  const region = new Set([goal.indexOf(THE_BLANK)]);
  for (const cell of region) {
    for (const next of neighbours.subarray(4 * cell, 4 * cell + 4)) if (goal[next] === OTHER_TILE) region.add(next);
  }
  return goal.with(goal.indexOf(THE_BLANK), OTHER_TILE).with(Math.min(...region), THE_BLANK);
}
