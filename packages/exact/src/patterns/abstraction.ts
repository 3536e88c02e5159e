import type { Metric } from "@slidewise/core";
import type { Workspace } from "../kernel/workspace.ts";
import type { Shape } from "../puzzle.ts";
import type { Steps } from "../steps.ts";

/** A group of tiles on a board: each cell's kind, or one of these. */
export type Pattern = readonly number[];
export const OTHER_TILE = -1;
export const THE_BLANK = -2;

export const MAX_NODES = 2_000_000;

/** Where a position is in a table, but for the order of its tiles. */
export interface Entry {
  readonly node: number;
  /** What turns the order of the tiles, read row by row, into the node's. */
  readonly swaps: readonly number[];
  /** Every move changes it between 0 and 1. */
  readonly colour: number;
}

/**
 * How a few tiles and the blank move in one metric, whichever tile is which. A node says what cells they hold. Their
 * order, read row by row, is kept apart: a move along a row leaves it alone, and one along a column shuffles it. Shapes
 * are never wider than high, so that moves pass few tiles.
 */
export interface Abstraction {
  readonly metric: Metric;
  /** Whether each move is one tile's, so that the distances of disjoint groups add up. */
  readonly additive: boolean;
  /** No fewer nodes than `size` tiles have, or `Infinity` if the kernel cannot number them. */
  nodesOf(shape: Shape, size: number): number;
  /** The work of filling a table, for each node and for each entry. */
  readonly nodeWork: number;
  readonly entryWork: number;
  /** For each shuffle, the neighbouring slots to swap in turn. */
  shufflesOf(shape: Shape, size: number): number[][];
  /** The index is what the kernel finds nodes by. Tables of one shape and size share it. */
  indexOf(shape: Shape, size: number): { readonly bytes: number; readonly work: number };
  writeIndex(workspace: Workspace, address: number, shape: Shape, size: number): Steps<void>;
  /** The nodes that an index has numbered. */
  nodesIn(workspace: Workspace, address: number, shape: Shape, size: number): number;
  /** The fields of a descriptor that point into the index. */
  fieldsOf(address: number, shape: Shape, size: number): [offset: number, value: number][];
  /** In the current table. In slides, `axis` is 0 for the blank's row and 1 for its column. */
  entryOf(workspace: Workspace, shape: Shape, pattern: Pattern, axis: number): Entry;
  /** The goal with its blank moved to one fixed cell among those that give the same table. */
  canonical(shape: Shape, goal: Pattern): Pattern;
}

export function cellsOf(pattern: Pattern): number {
  return pattern.reduce((set, kind, cell) => (kind >= 0 ? set | (1 << cell) : set), 0);
}

export function copiesOf(pattern: Pattern): number[] {
  const copies: number[] = [];
  for (const kind of pattern) if (kind >= 0) copies[kind] = (copies[kind] ?? 0) + 1;
  return copies;
}
