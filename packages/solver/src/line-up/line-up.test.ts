import { generateBoard, supports } from "@slidewise/core";
import { expect, test } from "vitest";
import { lineUp } from "./line-up.ts";

const shuffled = (side, rules = {}) => generateBoard(5, { height: side, width: side, alphabet: "distinct", ...rules });

/** Those who are given time, with their shares. */
function running(board, limitMs) {
  return lineUp(board, limitMs)
    .filter(({ strategy, share }) => share !== 0 && supports(strategy, board))
    .map(({ strategy, share = 1 }) => [strategy.name, share]);
}

test.each([0, 100, 300, 4000, 60_000])(
  "on the contest's larger boards the beam is first, and has all of %i ms",
  (limitMs) => {
    for (const side of [6, 8, 10]) {
      const [first, ...rest] = running(shuffled(side), limitMs);
      expect(first).toEqual(["beam", 1]);
      expect(rest.filter(([, share]) => share < 1)).toEqual([]);
    }
  },
);

const proofShareOf = (board, limitMs) =>
  running(board, limitMs).reduce((sum, [name, share]) => (name === "exact" && share < 1 ? sum + share : sum), 0);

test.each(["slides", "tiles"])("in %s a 4x4 goes mostly to its proof, if the limit allows one", (metric) => {
  expect(proofShareOf(shuffled(4, { metric }), 4000)).toBeCloseTo(0.8);
  expect(proofShareOf(shuffled(4, { metric }), 15)).toBe(0);
});

test.each(["slides", "tiles"])("in %s a 3x3 is proved before the beam loads", (metric) => {
  for (const limitMs of [100, 4000, 60_000]) expect(running(shuffled(3, { metric }), limitMs)[0][0]).toBe("exact");
});

test("in a minute on a 5x5 in tiles, the beam has some seconds and the proof the rest", () => {
  const [opening, proof] = running(shuffled(5, { metric: "tiles" }), 60_000);
  expect([opening, proof]).toEqual([
    ["beam", expect.closeTo(0.07)],
    ["exact", expect.closeTo(0.925)],
  ]);
  expect(running(shuffled(5), 60_000)[0]).toEqual(["beam", 1]);
});

test("under a tight allowance, the proof leaves the beam the least that it takes", () => {
  const proofMiB = (MiB) => MiB * lineUp(shuffled(4), 4000, MiB * 2 ** 20)[0].memoryShare;
  expect([12, 36, 640].map(proofMiB)).toEqual([expect.closeTo(0.96), expect.closeTo(20), 480]);
});

test.each([
  ["beam", 32, 32, "slides", 100_000, 3500],
  ["beam", 32, 32, "slides", 100_000, 500],
  ["beam", 32, 32, "slides", 20, 300],
  ["beam", 2, 20, "slides", 100_000, 4000],
  ["peel", 32, 2, "slides", 100_000, 4000],
  ["beam", 12, 12, "tiles", 100_000, 4000],
  ["peel", 20, 20, "tiles", 100_000, 4000],
  ["beam", 20, 20, "tiles", 100, 4000],
])("%s leads on a %ix%i in %s, %i moves from the goal, in %i ms", (name, height, width, metric, scramble, limitMs) => {
  const board = generateBoard(5, { height, width, metric, scramble, alphabet: "distinct" });
  expect(running(board, limitMs).find(([member]) => member !== "exact")[0]).toBe(name);
});
