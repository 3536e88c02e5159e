import { BLANK } from "@slidewise/core";
import { MAX_VIEWS } from "../kernel/layout.ts";
import { aligned, type Part } from "../kernel/table-cache.ts";
import { homesOf, type Puzzle, puzzleBetween } from "../puzzle.ts";
import { type Abstraction, OTHER_TILE, type Pattern, THE_BLANK } from "./abstraction.ts";
import { filledUp, type Group, viewsOf } from "./partition.ts";
import { imageOf, type Symmetry, symmetriesOf, uprightOf } from "./symmetry.ts";
import { specOf, type TableSpec, workOf } from "./table-spec.ts";

/** A group of labels, and how the board is laid onto its table. */
export interface Placement {
  /** A label's place here is its kind in the table. */
  readonly labels: Group;
  readonly symmetry: Symmetry;
  readonly spec: TableSpec;
}

/** The tables of one size for a goal, before they are built. */
export interface TablePlan {
  /** A view's tables add up to a bound. In slides there is a list of views for each axis of the last move. */
  readonly viewsByAxis: readonly (readonly (readonly Placement[])[])[];
  readonly specs: readonly TableSpec[];
  readonly parts: readonly Part[];
  /** What the parts take. */
  readonly bytes: number;
  /** How many labels have too many tiles for any table. */
  readonly looseLabels: number;
}

/** How strong a plan is. */
export interface Level {
  /** Its tables cost no more than one of this many distinct tiles. With equal tiles, a group may be larger. */
  readonly size: number;
  /** How many ways the labels are shared out among tables. */
  readonly partitions: number;
}

export function planTables(puzzle: Puzzle, abstraction: Abstraction, level: Level): TablePlan {
  const partitions = partitionsOf(puzzle, abstraction, level);
  const symmetries = symmetriesOf(puzzle);
  const groups = abstraction.additive ? partitions : partitions.flat().map((group) => [group]);
  const viewsByAxis = (abstraction.additive ? [undefined] : [0, 1]).map((axis) =>
    groups
      .slice(0, MAX_VIEWS)
      .map((view) => view.map((group) => placementOf(puzzle, abstraction, group, symmetries, axis))),
  );
  const specs = [...new Map(viewsByAxis.flat(2).map(({ spec }) => [spec.table.key, spec])).values()];
  const all = specs.flatMap(({ index, shuffles, table }) => [index, shuffles, table]);
  const parts = [...new Map(all.map((part) => [part.key, part])).values()];
  const bytes = parts.reduce((sum, part) => sum + aligned(part.bytes), 0);
  const looseLabels = Math.max(...puzzle.goal) - new Set(partitions.flat(2)).size;
  return { viewsByAxis, specs, parts, bytes, looseLabels };
}

/** A position as a table sees it. */
export function patternOf(tiles: readonly number[], labels: Group, symmetry: Symmetry): Pattern {
  const kindOf = (label: number): number => (labels.includes(label) ? labels.indexOf(label) : OTHER_TILE);
  return imageOf(tiles, symmetry).map((label) => (label === BLANK ? THE_BLANK : kindOf(label)));
}

/** The groups are chosen on one fixed image of the goal, so that goals that are mirror images share their tables. */
function partitionsOf(puzzle: Puzzle, abstraction: Abstraction, { size, partitions }: Level): Group[][] {
  const shape = uprightOf(puzzle);
  const images = symmetriesOf(puzzle).map((symmetry) => {
    const given = imageOf(puzzle.goal, symmetry);
    return { given, ...puzzleBetween(shape.height, shape.width, given, given) };
  });
  const image = firstBy(images, ({ goal }) => String(goal));
  const homes = homesOf(image);
  const costs = Array.from({ length: size }, (_, fewer) => workOf(abstraction, shape, Array(size - fewer).fill(1)));
  const limit = Math.max(...costs);
  const fits = (group: Group): boolean => {
    const copies = group.map((label) => homes[label].length);
    const work = workOf(abstraction, shape, copies);
    return work <= limit && work < Infinity;
  };
  return viewsOf(image, fits, partitions).map((groups) =>
    groups
      .map((group) => (abstraction.additive ? group : filledUp(image, group, fits)))
      .map((group) => group.map((label) => image.given[homes[label][0]])),
  );
}

/** Of all the ways to lay the group onto a table, the one whose table comes first by name. */
function placementOf(
  { goal }: Puzzle,
  abstraction: Abstraction,
  group: Group,
  symmetries: readonly Symmetry[],
  lastAxis: number | undefined,
): Placement {
  const placements = symmetries.map((symmetry) => {
    const labels = [...new Set(imageOf(goal, symmetry))].filter((label) => group.includes(label));
    const pattern = abstraction.canonical(symmetry.shape, patternOf(goal, labels, symmetry));
    return { labels, symmetry, pattern, axis: lastAxis === undefined ? 0 : lastAxis ^ Number(symmetry.transposes) };
  });
  const { labels, symmetry, pattern, axis } = firstBy(placements, ({ pattern, axis }) => `${axis} ${pattern}`);
  return { labels, symmetry, spec: specOf(abstraction, symmetry.shape, pattern, axis) };
}

function firstBy<T>(items: readonly T[], keyOf: (item: T) => string): T {
  const keys = items.map(keyOf);
  return items[keys.indexOf(keys.toSorted()[0])];
}
