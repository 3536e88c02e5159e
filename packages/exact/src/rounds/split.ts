// How a round's tree is shared out. Two depths cut it: at the first a position's hash picks its shard, and at the second
// its part. Neither depends on the tables, so machines and runs agree. A change here needs a new version of proof states.
import { BLANK, type Metric } from "@slidewise/core";
import { MAX_LENGTH, MAX_TASKS, NO_PREVIOUS } from "../kernel/layout.ts";
import type { Puzzle, Shape } from "../puzzle.ts";

/** Subtrees differ a thousandfold in size, so it takes many to make even shares. */
const PATHS_PER_SHARD = 4096;
const PATHS_PER_PART = 32;
/** Each part searches the tree above the split again. With this, that is about a fiftieth of the round. */
const NODES_PER_SQUARED_PART = 5000;
const LEAST_SPLIT_NODES = 100_000;

export function partsFor(expectedNodes: number): number {
  if (expectedNodes < LEAST_SPLIT_NODES) return 1;
  return Math.min(MAX_TASKS / 2, Math.ceil(Math.sqrt(expectedNodes / NODES_PER_SQUARED_PART)));
}

/** In slides, a part is searched once for each first axis. */
export function tasksOf(metric: Metric, parts: number): number {
  return metric === "slides" ? 2 * parts : parts;
}

/** The cells that may be clicked. A root's `previous` is `NO_PREVIOUS` plus its first axis, where 0 is along a row. */
export function movesFrom({ height, width }: Shape, metric: Metric, blank: number, previous: number): number[] {
  const [row, column] = [Math.floor(blank / width), blank % width];
  const inRow = Array.from({ length: width }, (_, place) => row * width + place).filter((cell) => cell !== blank);
  const inColumn = Array.from({ length: height }, (_, place) => place * width + column).filter(
    (cell) => cell !== blank,
  );
  if (metric === "slides") return previous === NO_PREVIOUS || inColumn.includes(previous) ? inRow : inColumn;
  const beside = inRow.filter((cell) => Math.abs(cell - blank) === 1);
  return [...beside, ...inColumn.filter((cell) => Math.abs(cell - blank) === width)].filter(
    (cell) => cell !== previous,
  );
}

/** A depth of 0 is no cut. */
export function depthsOf(
  puzzle: Puzzle,
  metric: Metric,
  shards: number,
  parts: number,
): Record<"shard" | "part", number> {
  // How many paths end with each blank and previous cell.
  let paths = new Map([[32 * puzzle.tiles.indexOf(BLANK) + NO_PREVIOUS, 1]]);
  let depth = 0;
  const deepen = (wanted: number): number => {
    for (let total = 0; total < wanted && depth < MAX_LENGTH; depth++) {
      const next = new Map<number, number>();
      total = 0;
      for (const [end, count] of paths) {
        for (const cell of movesFrom(puzzle, metric, end >> 5, end & 31)) {
          next.set(32 * cell + (end >> 5), (next.get(32 * cell + (end >> 5)) ?? 0) + count);
          total += count;
        }
      }
      paths = next;
    }
    return depth;
  };
  const shard = shards > 1 ? deepen(PATHS_PER_SHARD * shards) : 0;
  return { shard, part: parts > 1 ? deepen(PATHS_PER_PART * parts * shards) : shard };
}
