import { BLANK } from "@slidewise/core";
import { homesOf, type Puzzle } from "../puzzle.ts";
import type { Steps } from "../steps.ts";
import { type Abstraction, MAX_NODES, type Shape } from "./graph.ts";
import { buildOrders, countOrders, MAX_ORDERS } from "./orders.ts";
import { filledUp, type Group, viewsOf } from "./partition.ts";
import { imageOf, type Symmetry, symmetriesOf, uprightOf } from "./symmetry.ts";
import { type Frontier, OTHER_TILE, type Pattern, PatternTable, THE_BLANK } from "./table.ts";
import { fromCache } from "./table-cache.ts";

/** A group of labels, and how the board is laid onto its table. Groups of one outline share a table. */
interface Placement {
  /** A label's place here is its kind in the table. */
  readonly labels: Group;
  readonly symmetry: Symmetry;
  readonly goal: Pattern;
}

export interface Lookup extends Placement {
  readonly table: PatternTable;
}

/** Something to build, by its key in the cache, with estimates that err high. */
interface Part {
  readonly key: string;
  readonly bytes: number;
  readonly work: number;
}

/** The tables of one size for a goal, before they are built. */
export interface TablePlan {
  readonly views: readonly (readonly Placement[])[];
  readonly parts: readonly Part[];
}

/** Tables that cost no more than one of `size` distinct tiles. With equal tiles, a group may be larger. */
export function planTables(puzzle: Puzzle, abstraction: Abstraction, size: number): TablePlan {
  const shape = uprightOf(puzzle);
  const homes = homesOf(puzzle);
  const costs = Array.from({ length: size }, (_, fewer) => workOf(abstraction, shape, Array(size - fewer).fill(1)));
  const limit = Math.max(...costs);
  const fits = (group: Group): boolean => {
    const work = workOf(
      abstraction,
      shape,
      group.map((label) => homes[label].length),
    );
    return work <= limit && work < Infinity;
  };
  const symmetries = symmetriesOf(puzzle);
  const views = viewsOf(puzzle, fits).map((groups) =>
    groups.map((group) =>
      placementOf(puzzle, abstraction.additive ? group : filledUp(puzzle, group, fits), symmetries),
    ),
  );
  const parts = views.flat().flatMap(({ goal }) => partsOf(abstraction, shape, goal));
  return { views, parts: [...new Map(parts.map((part) => [part.key, part])).values()] };
}

export function* buildTables({ views }: TablePlan, abstraction: Abstraction): Steps<Lookup[][]> {
  const built = new Map<string, unknown>();
  const spare: Frontier[] = [];
  function* once<T>({ key, bytes }: Part, make: () => Steps<T>): Steps<T> {
    if (!built.has(key)) built.set(key, yield* fromCache(key, bytes, make));
    return built.get(key) as T;
  }

  const lookups = views.map((): Lookup[] => []);
  for (const [view, placements] of views.entries()) {
    for (const placement of placements) {
      const { goal, symmetry } = placement;
      const copies = copiesOf(goal);
      const [graphPart, ordersPart, tablePart] = partsOf(abstraction, symmetry.shape, goal);
      const graph = yield* once(graphPart, () => abstraction.build(symmetry.shape, sumOf(copies)));
      const orders = yield* once(ordersPart, () => buildOrders(copies, graph.shuffles));
      const table = yield* once(tablePart, () => PatternTable.build(graph, orders, goal, spare));
      lookups[view].push({ ...placement, table });
    }
  }
  return lookups;
}

/** A position as a table sees it. */
export function patternOf(tiles: readonly number[], { labels, symmetry }: Omit<Placement, "goal">): Pattern {
  const kindOf = (label: number): number => (labels.includes(label) ? labels.indexOf(label) : OTHER_TILE);
  return imageOf(tiles, symmetry).map((label) => (label === BLANK ? THE_BLANK : kindOf(label)));
}

/** Of all the ways to lay the group onto a table, the one that comes first in a dictionary. */
function placementOf({ goal }: Puzzle, group: Group, symmetries: readonly Symmetry[]): Placement {
  const placements = symmetries.map((symmetry) => {
    const labels = [...new Set(imageOf(goal, symmetry))].filter((label) => group.includes(label));
    return { labels, symmetry, goal: patternOf(goal, { labels, symmetry }) };
  });
  return placements.reduce((first, other) => (String(other.goal) < String(first.goal) ? other : first));
}

function partsOf(abstraction: Abstraction, shape: Shape, goal: Pattern): [Part, Part, Part] {
  const copies = copiesOf(goal);
  const size = sumOf(copies);
  const nodes = abstraction.nodesOf(shape, size);
  const edges = nodes * abstraction.degreeOf(shape, size);
  const orders = countOrders(copies);
  const shuffles = abstraction.additive ? 2 * size * shape.width : 2 ** size;
  const name = `${abstraction.name} ${shape.height}x${shape.width} of ${size}`;
  return [
    { key: name, bytes: 4 * edges + 8 * nodes, work: edges / 4 },
    { key: `${name}/${copies}`, bytes: 2 * shuffles * orders, work: orders * (size + shuffles / 16) },
    {
      key: `${name}/${copies}/table ${goal}`,
      bytes: 8 * nodes * Math.ceil(orders / 32),
      work: workOf(abstraction, shape, copies),
    },
  ];
}

/** About what a table takes to fill. Each node is visited at several depths, whatever its orders. */
function workOf(abstraction: Abstraction, shape: Shape, copies: readonly number[]): number {
  const size = sumOf(copies);
  const orders = countOrders(copies);
  const nodes = abstraction.nodesOf(shape, size);
  return orders > MAX_ORDERS || nodes > MAX_NODES ? Infinity : (nodes * (orders + 100)) / 6;
}

function copiesOf(goal: Pattern): number[] {
  const copies: number[] = [];
  for (const kind of goal) if (kind >= 0) copies[kind] = (copies[kind] ?? 0) + 1;
  return copies;
}

function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
