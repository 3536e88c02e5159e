// Lays a puzzle and its tables out for the kernel's search.
import { BLANK, type Metric } from "@slidewise/core";
import * as at from "../kernel/layout.ts";
import type { Workspace } from "../kernel/workspace.ts";
import { type Placement, patternOf, type TablePlan } from "../patterns/plan.ts";
import type { PatternTable } from "../patterns/table.ts";
import { homesOf, type Puzzle } from "../puzzle.ts";
import { Crossings } from "../tiles/crossings.ts";
import { movesFrom } from "./split.ts";

/** By name. */
export type Tables = ReadonlyMap<string, PatternTable>;

const MOST_SLACK = 255;

/** Writes what all rounds share. Returns the most bytes that the children of one node can take. */
export function writeRules(workspace: Workspace, puzzle: Puzzle, metric: Metric, plan: TablePlan): number {
  const { height, width, goal } = puzzle;
  const { bytes } = workspace;
  bytes.fill(0, at.GOAL, at.GOAL + 32).set(goal, at.GOAL);
  const firstColumn = (2 ** goal.length - 1) / (2 ** width - 1);
  for (const blank of goal.keys()) {
    const column = blank % width;
    workspace.write(
      at.BORDERS + 8 * blank,
      [0, 2 ** (blank - column + width) - 1],
      [4, firstColumn * ((2 << column) - 1)],
    );
    const roots = [at.NO_PREVIOUS, at.NO_PREVIOUS + 1];
    for (const previous of [...roots, ...roots.flatMap((root) => movesFrom(puzzle, metric, blank, root))]) {
      const moves = movesFrom(puzzle, metric, blank, previous);
      bytes.set(moves, movesAt(blank, previous));
      bytes[movesAt(blank, previous) + 15] = moves.length;
    }
  }
  const [views] = plan.viewsByAxis;
  const groups = views.flat().length + (metric === "tiles" ? views.length * plan.looseLabels : 0);
  const nodeBytes = at.NODE_GROUPS + 64 * Math.ceil(groups / 8);
  const branching = metric === "tiles" ? 4 : Math.max(height, width) - 1;
  workspace.write(
    0,
    [at.IS_SLIDES, Number(metric === "slides")],
    [at.BOARD_WIDTH, width],
    [at.VIEW_COUNT, views.length],
    [at.NODE_BYTES, nodeBytes],
    [at.BRANCHING, branching],
  );
  return branching * nodeBytes;
}

/** Writes the root and the descriptors for solutions of `length` moves. Returns whether the root's bound allows any. */
export function writeRoot(
  workspace: Workspace,
  puzzle: Puzzle,
  { viewsByAxis }: TablePlan,
  tables: Tables,
  length: number,
  firstAxis: number,
): boolean {
  const isSlides = viewsByAxis.length > 1;
  const root = at.ROOTS + firstAxis * at.MAX_NODE_BYTES;
  let group = at.NODE_GROUPS;

  /** Starts the next group of the root, and gives it a descriptor at each of `places`. Returns its distance. */
  function addTable({ labels, symmetry, spec }: Placement, places: readonly [number, readonly number[]][]): number {
    const table = tables.get(spec.table.key) as PatternTable;
    const entry = table.locate(patternOf(puzzle.tiles, labels, symmetry), firstAxis ^ Number(symmetry.transposes));
    const distance = table.distanceOf(entry);
    for (const [descriptor, cells] of places) {
      table.describeAt(descriptor);
      workspace.write(descriptor, [at.TABLE_GROUP, group]);
      workspace.wordsAt(descriptor + at.TABLE_CELLS, cells.length).set(cells);
    }
    workspace.write(root + group, [0, isSlides ? entry.node : entry.set], [4, entry.order | (distance << 16)]);
    group += 8;
    return distance;
  }

  function boundInSlides([placement]: readonly Placement[], view: number): number {
    const { shape, cells, transposes } = placement.symmetry;
    const edgesOn = (axis: number): number[] =>
      cells.map((cell) => (axis === Number(transposes) ? cell % shape.width : Math.floor(cell / shape.width)));
    return (
      1 +
      addTable(
        placement,
        [0, 1].map((axis) => [descriptorAt(view, 2 * firstAxis + axis), edgesOn(axis)]),
      )
    );
  }

  function boundInTiles(placements: readonly Placement[], view: number): number {
    const isLoose = (label: number): boolean => !placements.some(({ labels }) => labels.includes(label));
    let sum = new Crossings(puzzle, isLoose).total;
    for (const placement of placements) {
      sum += addTable(
        placement,
        placement.labels.map((label) => [descriptorAt(view, label), bitsOf(placement.symmetry.cells)]),
      );
    }
    for (const label of homesOf(puzzle).keys()) {
      if (label === BLANK || !isLoose(label)) continue;
      const descriptor = descriptorAt(view, label);
      workspace.write(
        descriptor,
        [at.TABLE_BITS, at.ZEROS],
        [at.TABLE_ROW_BYTES, 0],
        [at.TABLE_SLOT_STRIDE, 0],
        [at.TABLE_GROUP, group],
        [at.TABLE_HOMES, setOf(puzzle.goal, label)],
      );
      workspace.wordsAt(descriptor + at.TABLE_CELLS, puzzle.goal.length).set(bitsOf([...puzzle.goal.keys()]));
      workspace.write(root + group, [0, setOf(puzzle.tiles, label)]);
      group += 8;
    }
    return sum;
  }

  // The axes alternate, so the length says which the last move has.
  const views = viewsByAxis[isSlides ? (firstAxis + length - 1) % 2 : 0];
  const slacks = views.map(isSlides ? boundInSlides : boundInTiles).map((bound) => (length - bound) / 2);
  if (!slacks.every((slack) => Number.isInteger(slack) && slack <= MOST_SLACK)) {
    throw new Error(`no round of ${length} moves fits these tables`);
  }
  const isOpen = slacks.every((slack) => slack >= 0);
  const blank = puzzle.tiles.indexOf(BLANK);
  workspace.bytes.fill(0, root, root + at.NODE_SLACKS).set(puzzle.tiles, root);
  workspace.bytes.fill(MOST_SLACK, root + at.NODE_SLACKS, root + at.NODE_GROUPS).set(slacks, root + at.NODE_SLACKS);
  workspace.write(
    root,
    [at.NODE_BLANK, blank],
    [at.NODE_MOVES, isOpen ? movesAt(blank, at.NO_PREVIOUS + firstAxis) : 0],
  );
  return isOpen;
}

function movesAt(blank: number, previous: number): number {
  return at.MOVES + 16 * (32 * blank + previous);
}

function descriptorAt(view: number, place: number): number {
  return at.DESCRIPTORS + (32 * view + place) * at.DESCRIPTOR_BYTES;
}

function bitsOf(cells: readonly number[]): number[] {
  return cells.map((cell) => 1 << cell);
}

function setOf(tiles: readonly number[], label: number): number {
  return tiles.reduce((set, tile, cell) => (tile === label ? set | (1 << cell) : set), 0);
}
