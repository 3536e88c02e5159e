import { startPool } from "@slidewise/conformance/pool";
import { replay } from "@slidewise/core";
import { afterAll, describe, expect, test } from "vitest";
import { finish, layersTo, storeInMemory, tablesFor } from "../../test/tools.ts";
import { puzzleOf } from "../puzzle.ts";
import { searchBidirectionally } from "../tiles/bidirectional.ts";
import { LinearConflicts } from "../tiles/linear-conflicts.ts";
import { searchTiles } from "../tiles/tile-search.ts";
import { TranspositionTable } from "../tiles/transposition-table.ts";

/** Wide and tall, the blank in a corner, on an edge and in the middle, and equal tiles together and apart. */
const GOALS = [
  "abc de_",
  "a_ bc de",
  "ab_c defg",
  "abc d_a ecb",
  "a_b bca dac",
  "aaaaa a_aab aacaa",
  "aab _ab aaa cac",
];

const pool = await startPool(new URL("../exact.ts", import.meta.url), "exact", 3);
afterAll(() => pool.close());

function samplesOf(layers, perDepth) {
  return layers.flatMap((layer, depth) =>
    layer
      .filter((_, index) => depth > 0 && index % Math.ceil(layer.length / perDepth) === 0)
      .map((board) => [board, depth]),
  );
}

function expectOptima(layers, search, perDepth = 3) {
  for (const [board, depth] of samplesOf(layers, perDepth)) {
    const progress = { lowerBound: 1, nodes: 0 };
    const moves = finish(search(board, progress, depth));
    expect([moves.length, progress.lowerBound, replay(board, moves).fault]).toEqual([depth, depth, undefined]);
  }
}

const roundOf = (length, parts) => ({ length, parts, finished: 0, nodes: 0, previousNodes: 0, expectedNodes: 0 });

describe.each(GOALS)("against a plain breadth-first search to %s", { timeout: 300_000 }, (rows) => {
  test("the searches in tiles that need no tables find shortest solutions", () => {
    const layers = layersTo(rows, "tiles");
    expectOptima(layers, (board, progress) => searchBidirectionally(puzzleOf(board), 2 ** 24, progress));
    expectOptima(layers.slice(0, 22), (board, progress) => {
      const puzzle = puzzleOf(board);
      return searchTiles(puzzle, (tiles) => new LinearConflicts(puzzle, tiles), progress);
    });
    expectOptima(layers.slice(0, 26), (board, progress) => {
      const puzzle = puzzleOf(board);
      const heuristicOf = (tiles) => new TranspositionTable(new LinearConflicts(puzzle, tiles), puzzle, 2 ** 14);
      return searchTiles(puzzle, heuristicOf, progress);
    });
  });

  test.each([
    ["tiles", 2, 2],
    ["tiles", 3, 4],
    ["slides", 4, 2],
  ])("the kernel finds shortest solutions in %s with tables of %i in %i ways", (metric, size, partitions) => {
    const layers = layersTo(rows, metric);
    const { search } = tablesFor(layers[0][0], size, { partitions });
    expectOptima(layers, search);
    expectOptima(layers, (board, progress, depth) =>
      search(board, Object.assign(progress, { lowerBound: depth, round: roundOf(depth, 5) })),
    );
  });
});

describe.each([
  ["tiles", "abc def gh_", 2],
  ["tiles", "aab _cb dec", 2],
  ["slides", "abc def gh_", 2],
])("in %s, to %s", { timeout: 300_000 }, (metric, rows, size) => {
  const layers = layersTo(rows, metric);

  test("three threads build the same tables as one, and find shortest solutions", () => {
    const [alone, together] = [storeInMemory(), storeInMemory()];
    tablesFor(layers[0][0], 6, { store: alone });
    tablesFor(layers[0][0], 6, { store: together, pool });
    for (const [name, file] of alone.files) expect(Buffer.compare(file, together.files.get(name))).toBe(0);
    const { search } = tablesFor(layers[0][0], size, { pool });
    expectOptima(layers, (board, progress, depth) =>
      search(board, Object.assign(progress, { lowerBound: depth, round: roundOf(depth, 9) })),
    );
  });

  test("a search that is stopped again and again, and given other tables, goes on to a shortest solution", () => {
    const searches = [tablesFor(layers[0][0], size + 1).search, tablesFor(layers[0][0], size, { pool }).search];
    let midRound = 0;
    expectOptima(layers, function* (board, progress, depth) {
      Object.assign(progress, { lowerBound: depth, round: roundOf(depth, 9) });
      for (let run = 0; ; run++) {
        const steps = searches[run % 2](board, progress);
        for (let left = 3 + run; left > 0; left--) {
          const step = steps.next();
          if (step.done) return step.value;
          yield step.value;
        }
        steps.return();
        if (progress.round.finished > 0) midRound++;
      }
    });
    expect(midRound).toBeGreaterThan(10);
  });

  test("of three shards with different tables, one finds a shortest solution", () => {
    const searches = [size, size + 1, size].map((tiles) => tablesFor(layers[0][0], tiles).search);
    let misses = 0;
    for (const [board, depth] of samplesOf(layers, 12)) {
      const lengths = searches.map((search, index) => {
        const progress = { lowerBound: depth, nodes: 0, round: roundOf(depth, 1 + index), shard: { index, count: 3 } };
        const steps = search(board, progress);
        while (progress.lowerBound === depth) {
          const step = steps.next();
          if (step.done) return replay(board, step.value).fault ?? step.value.length;
        }
        misses++;
        return depth + 1;
      });
      expect(Math.min(...lengths)).toBe(depth);
    }
    expect(misses).toBeGreaterThan(10);
  });
});

test("labels that are in no table are bounded by their crossings", { timeout: 300_000 }, () => {
  const layers = layersTo("aab b_a acb aba", "tiles");
  const { plan, search } = tablesFor(layers[0][0], 2);
  expect(plan.looseLabels).toBe(2);
  expectOptima(layers, search, 10);
});

test.each(["tiles", "slides"])("in %s, tables and scratch may lie beyond 2 GiB", { timeout: 300_000 }, (metric) => {
  const layers = layersTo("ab_c defg", metric);
  const { workspace, search } = tablesFor(layers[0][0], 4, { after: 2 ** 31 });
  expect(workspace.cache.scratch(0)).toBeGreaterThan(2 ** 31);
  expectOptima(layers, search);
});
