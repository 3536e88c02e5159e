import { describeStrategy } from "@slidewise/conformance";
import { boardOf, runStrategy, scrambledBoard, shuffledBoard } from "@slidewise/conformance/tools";
import { expect, test, vi } from "vitest";
import { beam } from "./beam.ts";

vi.setConfig({ testTimeout: 60_000 });

describeStrategy(beam, { work: 300_000 });

// A change that is only a speed-up leaves this alone. New weights or a new search change it.
test("the fixed-work signature", () => {
  const signature = [
    { height: 2, width: 9, letters: 26 },
    { height: 4, width: 4, letters: 99 },
    { height: 8, width: 5, letters: 3 },
    { height: 10, width: 10, letters: 26 },
  ].map((recipe) => {
    const { best, workSpent } = runStrategy(beam, shuffledBoard({ ...recipe, seed: 1 }), { work: 1_000_000 });
    const checksum = best.reduce((sum, cell) => (sum * 101 + cell) % 1_000_003);
    return `${best.length} moves, checksum ${checksum}, work ${Math.round(workSpent)}`;
  });
  expect(signature).toMatchInlineSnapshot(`
    [
      "49 moves, checksum 98009, work 904299",
      "35 moves, checksum 513263, work 941094",
      "60 moves, checksum 71358, work 956117",
      "220 moves, checksum 485844, work 994518",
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

test("it spends its budget, and that shortens the first answer", () => {
  const board = shuffledBoard({ height: 7, width: 7, letters: 26, seed: 2 });
  const { solutions, workSpent } = runStrategy(beam, board, { work: 3_000_000 });
  expect(workSpent).toBeGreaterThan(2_500_000);
  expect(workSpent).toBeLessThan(3_050_000);
  expect(solutions.at(-1).length).toBeLessThan(solutions[0].length);
});

test("a memory too small for its budget caps the width, and it still improves", () => {
  const board = shuffledBoard({ height: 5, width: 6, letters: 26, seed: 3 });
  const { solutions } = runStrategy(beam, board, { work: 8_000_000, memoryBytes: 0 });
  expect(solutions.at(-1).length).toBeLessThan(solutions[0].length);
});
