import { shuffledBoard } from "@slidewise/conformance";
import { BLANK, withRules } from "@slidewise/core";
import { describe, expect, test } from "vitest";
import { finish, layersTo, storeInMemory, tablesFor } from "../../test/tools.ts";
import { FILLER_BYTES, HEAP } from "../kernel/layout.ts";
import { Workspace } from "../kernel/workspace.ts";
import { puzzleOf } from "../puzzle.ts";
import { lines } from "./lines.ts";
import { patternOf, planTables } from "./plan.ts";
import { regions } from "./regions.ts";
import { describeTable } from "./table-name.ts";

const LEVEL = { size: 6, partitions: 2 };
const sorted = (height, width, rules) => withRules(shuffledBoard({ height, width, letters: 99, seed: 1 }), rules);
const namesOf = (...planned) => planTables(...planned).specs.map(({ table }) => table.key);

describe("a table of every tile holds the true distances", { timeout: 300_000 }, () => {
  test.each([
    ["tiles", "abc de_"],
    ["tiles", "ab_a bcca"],
    ["tiles", "ab_c defg"],
    ["slides", "abc de_"],
    ["slides", "aab b_c cca"],
  ])("in %s, to %s", (metric, rows) => {
    const layers = layersTo(rows, metric);
    const [[goal]] = layers;
    const { workspace, plan, tables } = tablesFor(goal, goal.tiles.length - 1);
    workspace.lendScratch(FILLER_BYTES);
    const placements = plan.viewsByAxis.map(([[placement]]) => placement);
    expect(placements[0].labels).toHaveLength(new Set(goal.tiles).size - 1);
    const distanceOf = (board) => {
      const distances = placements.flatMap(({ labels, symmetry, spec }) => {
        const table = tables.get(spec.table.key);
        const pattern = patternOf(puzzleOf(board).tiles, labels, symmetry);
        return [...placements.keys()].map((axis) => table.distanceOf(table.locate(pattern, axis)));
      });
      return Math.min(...distances) + (metric === "tiles" ? 0 : 1);
    };
    const wrong = layers.flatMap((layer, depth) => layer.filter((board) => depth > 0 && distanceOf(board) !== depth));
    expect(wrong).toEqual([]);
  });
});

test("a square's second view is the first's mirror image, and shares its tables", () => {
  const board = { height: 4, width: 4, tiles: Array.from({ length: 16 }, (_, cell) => cell) };
  const { viewsByAxis, specs } = planTables(puzzleOf(board), regions, LEVEL);
  const [views] = viewsByAxis;
  for (const view of views) {
    expect(view.flatMap(({ labels }) => labels).sort((a, b) => a - b)).toEqual(board.tiles.filter((t) => t !== BLANK));
  }
  expect(views).toHaveLength(2);
  expect(specs.length).toBeLessThanOrEqual(views[0].length);
});

test.each([regions, lines])("in $metric, goals that are mirror images have the same tables", (abstraction) => {
  for (const [one, other] of [
    [sorted(4, 4, {}), sorted(4, 4, { goal: "blank-first" })],
    [sorted(3, 5, {}), sorted(5, 3, { goal: "blank-first" })],
  ]) {
    expect(namesOf(puzzleOf(one), abstraction, LEVEL).sort()).toEqual(
      namesOf(puzzleOf(other), abstraction, LEVEL).sort(),
    );
  }
});

test.each([
  [4, 4, 5],
  [4, 4, 9],
  [5, 3, 7],
  [7, 2, 6],
  [5, 5, 3],
  [6, 5, 4],
])("a %ix%i index of %i tiles has no more nodes than planned for", (height, width, size) => {
  const [workspace, shape] = [Workspace.open({ memoryBytes: 2 ** 24 }), { height, width }];
  finish(regions.writeIndex(workspace, HEAP, shape, size));
  const nodes = regions.nodesIn(workspace, HEAP, shape, size);
  expect(nodes).toBeLessThanOrEqual(regions.nodesOf(shape, size));
  expect(nodes).toBeGreaterThan(0.8 * regions.nodesOf(shape, size));
});

describe.each(["tiles", "slides"])("a store, in %s", (metric) => {
  const board = sorted(3, 4, { metric });
  const filled = () => {
    const store = storeInMemory();
    tablesFor(board, 4, { store });
    return [store, new Map(store.files), store.written.splice(0)];
  };

  test("spares the build, and its names say what they hold", () => {
    const [store, , names] = filled();
    tablesFor(board, 4, { store });
    expect(store.written).toEqual([]);
    expect(describeTable(names[0])).toEqual({ metric, height: 4, width: 3, tiles: 4, isCurrent: true });
    expect(describeTable("notes.v1.table")).toBeUndefined();
  });

  test.each([
    ["a bit of the checksum is flipped", (file) => file.with(3, file[3] ^ 1)],
    ["a bit of the name is flipped", (file) => file.with(20, file[20] ^ 1)],
    ["a bit of a row is flipped", (file) => file.with(1000, file[1000] ^ 8)],
    ["its last bit is flipped", (file) => file.with(-1, file.at(-1) ^ 128)],
    ["it is cut short", (file) => file.slice(0, -16)],
    ["it is all zeros", (file) => new Uint8Array(file.length)],
    ["it is another table's", (file, all) => all.find((other) => other !== file && other.length === file.length)],
  ])("is mended if %s", (_, damage) => {
    const [store, whole, [name]] = filled();
    store.files.set(name, damage(whole.get(name), [...whole.values()]));
    tablesFor(board, 4, { store });
    expect(store.written).toEqual([name]);
    expect(Buffer.compare(store.files.get(name), whole.get(name))).toBe(0);
  });
});
