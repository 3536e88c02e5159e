import { boardOf, layersFrom } from "@slidewise/conformance";
import { BLANK, replay, withRules } from "@slidewise/core";
import { describe, expect, test } from "vitest";
import { puzzleOf } from "../puzzle.ts";
import { lines } from "../slides/lines.ts";
import { searchSlides } from "../slides/slide-search.ts";
import { searchBidirectionally } from "../tiles/bidirectional.ts";
import { LinearConflicts } from "../tiles/linear-conflicts.ts";
import { PatternHeuristic } from "../tiles/pattern-heuristic.ts";
import { regions } from "../tiles/regions.ts";
import { searchTiles } from "../tiles/tile-search.ts";
import { TranspositionTable } from "../tiles/transposition-table.ts";
import { buildTables, patternOf, planTables } from "./plan.ts";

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

function finish(steps) {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

function tablesFor(board, abstraction, size) {
  return finish(buildTables(planTables(puzzleOf(board), abstraction, size), abstraction));
}

function layersTo(rows, metric) {
  const goal = boardOf(rows);
  return [...layersFrom(withRules(goal, { goal: goal.tiles, metric }))];
}

function expectOptima(layers, search) {
  for (const [depth, layer] of layers.entries()) {
    for (let index = 0; depth > 0 && index < layer.length; index += Math.ceil(layer.length / 3)) {
      const progress = { lowerBound: 1, nodes: 0 };
      const moves = finish(search(puzzleOf(layer[index]), progress));
      expect([moves.length, progress.lowerBound, replay(layer[index], moves).fault]).toEqual([depth, depth, undefined]);
    }
  }
}

describe.each(GOALS)("against a plain breadth-first search to %s", { timeout: 300_000 }, (rows) => {
  test("the searches in tiles find shortest solutions", () => {
    const layers = layersTo(rows, "tiles");
    const views = tablesFor(layers[0][0], regions, 3);
    expectOptima(layers, (puzzle, progress) => searchBidirectionally(puzzle, 2 ** 24, progress));
    const tabled = (puzzle) => new PatternHeuristic(puzzle, views);
    expectOptima(layers.slice(0, 30), (puzzle, progress) => searchTiles(puzzle, () => tabled(puzzle), progress));
    expectOptima(layers, (puzzle, progress) =>
      searchTiles(puzzle, () => new TranspositionTable(tabled(puzzle), puzzle, 2 ** 14), progress),
    );
    expectOptima(layers.slice(0, 22), (puzzle, progress) =>
      searchTiles(puzzle, (tiles) => new LinearConflicts(puzzle, tiles), progress),
    );
  });

  test("the search in slides finds shortest solutions", () => {
    const layers = layersTo(rows, "slides");
    const lookups = tablesFor(layers[0][0], lines, 4).flat();
    expectOptima(layers, (puzzle, progress) => searchSlides(puzzle, lookups, progress));
  });
});

describe("a table of every tile holds the true distances", { timeout: 300_000 }, () => {
  test.each([
    ["tiles", regions, "abc de_"],
    ["tiles", regions, "ab_a bcca"],
    ["slides", lines, "abc de_"],
    ["slides", lines, "aab b_c cca"],
  ])("in %s, case %#", (metric, abstraction, rows) => {
    const layers = layersTo(rows, metric);
    const [[lookup]] = tablesFor(layers[0][0], abstraction, layers[0][0].tiles.length - 1);
    expect(lookup.labels).toHaveLength(new Set(layers[0][0].tiles).size - 1);
    const distanceOf = (board) => {
      const entries = lookup.table.entriesOf(patternOf(puzzleOf(board).tiles, lookup));
      return Math.min(...entries.map((entry) => lookup.table.distanceOf(entry))) + (abstraction.additive ? 0 : 1);
    };
    const wrong = layers.flatMap((layer, depth) => layer.filter((board) => depth > 0 && distanceOf(board) !== depth));
    expect(wrong).toEqual([]);
  });
});

test("a square's second view is the first's mirror image, and shares its tables", () => {
  const board = { height: 4, width: 4, tiles: Array.from({ length: 16 }, (_, cell) => cell) };
  const { views, parts } = planTables(puzzleOf(board), regions, 6);
  for (const view of views) {
    expect(view.flatMap(({ labels }) => labels).sort((a, b) => a - b)).toEqual(board.tiles.filter((t) => t !== BLANK));
  }
  expect(views).toHaveLength(2);
  expect(parts.filter(({ key }) => key.includes("table")).length).toBeLessThanOrEqual(views[0].length);
});

test.each([
  [4, 4, 5],
  [5, 3, 7],
  [7, 2, 6],
  [5, 5, 3],
])("a %ix%i graph of %i tiles has no more nodes than planned for", (height, width, size) => {
  const { nodeCount } = finish(regions.build({ height, width }, size));
  expect(nodeCount).toBeLessThanOrEqual(regions.nodesOf({ height, width }, size));
  expect(nodeCount).toBeGreaterThan(0.8 * regions.nodesOf({ height, width }, size));
});
