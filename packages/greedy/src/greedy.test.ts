import { boardOf, describeStrategy, layersFrom, runStrategy, shuffledBoard } from "@slidewise/conformance";
import { describe, expect, test } from "vitest";
import { greedy } from "./greedy.ts";

describeStrategy(greedy);

describe("greedy", { timeout: 60_000 }, () => {
  test.each(["ab c_", "abc de_", "ab cd e_", "aab bc_"])("solves every board with the goal %s", (goal) => {
    for (const board of [...layersFrom(boardOf(goal))].flat()) {
      expect(runStrategy(greedy, board, { work: 0 }).best).toBeDefined();
    }
  });

  test("never makes two moves in a row on one axis", () => {
    const { best } = runStrategy(greedy, shuffledBoard({ height: 7, width: 10, letters: 26, seed: 1 }), { work: 0 });
    const vertical = best.slice(1).map((cell, index) => cell % 10 === best[index] % 10);
    expect(vertical).toEqual(vertical.map((_, index) => (index % 2 === 0) === vertical[0]));
  });

  test("refuses an unsolvable board", () => {
    expect(() => runStrategy(greedy, boardOf("abcg lhod mjke ifn_"), { work: 0 })).toThrow("unsolvable");
  });
});
