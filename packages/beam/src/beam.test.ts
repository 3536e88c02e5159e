import { describeStrategy } from "@slidewise/conformance";
import { boardOf, runStrategy, scrambledBoard, shuffledBoard } from "@slidewise/conformance/tools";
import { lowerBoundOf, METRICS, withParameters, withRules, workBudget } from "@slidewise/core";
import { expect, test, vi } from "vitest";
import { beam } from "./beam.ts";

vi.setConfig({ testTimeout: 60_000 });

// On a long board two cells wide it often stalls, and then has no answer.
const isSure = ({ height, width }) => Math.min(height, width) > 2 || Math.max(height, width) <= 13;
describeStrategy({ ...beam, supports: (board) => isSure(board) && beam.supports(board) }, { work: 300_000 });

// A change that is only a speed-up leaves this alone. New weights or a new search change it.
test("the fixed-work signature", () => {
  const signature = [
    { height: 2, width: 9, letters: 26 },
    { height: 4, width: 4, letters: 99 },
    { height: 8, width: 5, letters: 3 },
    { height: 10, width: 10, letters: 26 },
    { height: 5, width: 5, letters: 99, metric: "tiles" },
    { height: 7, width: 4, letters: 5, metric: "tiles" },
  ].map(({ metric, ...recipe }) => {
    const board = withRules(shuffledBoard({ ...recipe, seed: 1 }), { metric });
    const { best, workSpent } = runStrategy(beam, board, { work: 1_000_000 });
    const checksum = best.reduce((sum, cell) => (sum * 101 + cell) % 1_000_003);
    return `${best.length} moves, checksum ${checksum}, work ${Math.round(workSpent)}`;
  });
  expect(signature).toMatchInlineSnapshot(`
    [
      "49 moves, checksum 712115, work 935419",
      "35 moves, checksum 128963, work 945054",
      "58 moves, checksum 663008, work 945093",
      "217 moves, checksum 840162, work 962809",
      "113 moves, checksum 571211, work 977916",
      "84 moves, checksum 79412, work 1027141",
    ]
  `);
});

test("it finds the optimum of a hard 3x3", () => {
  expect(runStrategy(beam, boardOf("hfg bed c_a"), { work: 1_000_000 }).best).toHaveLength(20);
});

test.each([1, 2, 3])("it undoes a light scramble of a large board, seed %i", (seed) => {
  const board = scrambledBoard({ height: 9, width: 10, letters: 26, seed }, 20);
  expect(runStrategy(beam, board, { work: 500_000 }).best.length).toBeLessThanOrEqual(20);
});

test.each(METRICS)("in %s it ends on the blank's home, with no detour through a corner", (metric) => {
  for (const side of [5, 8, 13]) {
    for (let seed = 1; seed <= 4; seed++) {
      const board = scrambledBoard({ height: side, width: side, letters: 999, metric, goal: "spiral", seed }, 8);
      expect(runStrategy(beam, board, { work: 300_000 }).best.length).toBeLessThanOrEqual(8);
    }
  }
});

test("it spends its budget, and that shortens the first answer", () => {
  const board = shuffledBoard({ height: 7, width: 7, letters: 26, seed: 2 });
  const { solutions, workSpent } = runStrategy(beam, board, { work: 3_000_000 });
  expect(workSpent).toBeGreaterThan(2_500_000);
  expect(workSpent).toBeLessThan(3_050_000);
  expect(solutions.at(-1).length).toBeLessThan(solutions[0].length);
});

test.each([2 ** 23, 2 ** 25])(
  "it keeps within %i bytes, and still improves where that caps the width",
  (memoryBytes) => {
    const { Memory } = WebAssembly;
    const memories = vi
      .spyOn(WebAssembly, "Memory")
      .mockImplementation(new Proxy(Memory, { construct: (_, [size]) => new Memory(size) }));
    const board = shuffledBoard({ height: 5, width: 6, letters: 26, seed: 3 });
    const { solutions } = runStrategy(beam, board, { work: 8_000_000, memoryBytes });
    const sizes = memories.mock.calls.map(([{ maximum }]) => maximum * 65_536);
    memories.mockRestore();
    expect(sizes).toEqual([memoryBytes]);
    expect(solutions.at(-1).length).toBeLessThan(solutions[0].length);
  },
);

test.each(METRICS)("in %s it solves the largest board when it is given no memory at all", (metric) => {
  const board = withRules(shuffledBoard({ height: 10, width: 10, letters: 99, seed: 3 }), { metric });
  expect(runStrategy(beam, board, { work: 1_000_000, memoryBytes: 0 }).solutions).not.toEqual([]);
});

test("half way through a long budget, its answer is nearer to its last than to its first", () => {
  const board = shuffledBoard({ height: 7, width: 8, letters: 26, seed: 4 });
  // This clock runs fast, so that a few seconds of work pass for a long search.
  const clock = workBudget(10_000_000);
  const budget = { remainingMs: () => 10 * clock.remainingMs(), spend: clock.spend };
  const lengths = { first: undefined, halfWay: undefined, last: undefined };
  for (const moves of beam.solve(board, { budget, seed: 1, memoryBytes: 2 ** 28, best: () => undefined })) {
    if (!moves) continue;
    lengths.first ??= moves.length;
    if (budget.remainingMs() >= 5000) lengths.halfWay = moves.length;
    lengths.last = moves.length;
  }
  expect(lengths.halfWay - lengths.last).toBeLessThan(lengths.first - lengths.halfWay);
});

test("a set width makes one run of about that many nodes a move", () => {
  const board = shuffledBoard({ height: 6, width: 6, letters: 26, seed: 5 });
  const { solutions, reported } = runStrategy(withParameters(beam, { width: 300 }), board, { work: 50_000_000 });
  expect(solutions).toHaveLength(1);
  expect(reported.nodes / solutions[0].length).toBeGreaterThan(200);
  expect(reported.nodes / solutions[0].length).toBeLessThan(340);
});

test.each([1, 2, 3])("in tiles it takes under 1.45 times the lower bound on a 6x6, seed %i", (seed) => {
  const board = withRules(shuffledBoard({ height: 6, width: 6, letters: 99, seed }), { metric: "tiles" });
  expect(runStrategy(beam, board, { work: 1_500_000 }).best.length).toBeLessThan(1.45 * lowerBoundOf(board));
});

test("in tiles a 10x10 gets a fair answer even where a narrow run stalls", () => {
  for (let seed = 1; seed <= 12; seed++) {
    const board = withRules(shuffledBoard({ height: 10, width: 10, letters: 99, seed }), { metric: "tiles" });
    const { best } = runStrategy(withParameters(beam, { width: 32 }), board, { work: 2_000_000 });
    expect(best.length).toBeLessThan(1.7 * lowerBoundOf(board));
  }
});
