import { createRandom } from "@slidewise/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { BoardError, deal, goalOf, isSolved, legalMoves, parseBoard, replay, slide, solve } from "../index.ts";
import { dealHere } from "./deal-here.ts";
import { walkFrom } from "./walks.ts";

/** The distance of every position within `depth` of the goal, by a plain breadth-first search. */
function distancesFrom(goal, depth) {
  const distances = new Map([[`${goal.tiles}`, 0]]);
  const queue = [goal];
  for (const board of queue) {
    const distance = distances.get(`${board.tiles}`);
    for (const move of distance < depth ? legalMoves(board) : []) {
      const next = slide(board, move);
      if (distances.has(`${next.tiles}`)) continue;
      distances.set(`${next.tiles}`, distance + 1);
      queue.push(next);
    }
  }
  return distances;
}

function expectSound(board) {
  expect(isSolved(board)).toBe(false);
  expect(replay(board, board.solution).fault).toBeUndefined();
  expect(board.solution).toHaveLength(board.distance.atMost);
  expect(board.distance.atLeast).toBeGreaterThan(0);
  expect(board.distance.atLeast).toBeLessThanOrEqual(board.distance.atMost);
}

test.each([
  [{ height: 2, width: 2 }, 6],
  [{ height: 2, width: 3, metric: "tiles" }, 21],
  [{ height: 3, width: 3, goal: "spiral" }, 12],
  [{ height: 4, width: 4, metric: "tiles", goal: "blank-first" }, 11],
  [{ goal: parseBoard("ab_a/abba/baab") }, 8],
  [{ height: 12, width: 12, metric: "tiles" }, 6],
])("with %o, each distance up to %i is exact", async (options, depth) => {
  const distances = distancesFrom(goalOf(await dealHere({ ...options, distance: 1 })), depth);
  for (let distance = 1; distance <= depth; distance++) {
    const board = await dealHere({ ...options, distance, seed: distance, timeLimit: 100 });
    expectSound(board);
    expect(board.distance).toEqual({ atLeast: distance, atMost: distance });
    expect(distances.get(`${board.tiles}`)).toBe(distance);
  }
});

test("a deal comes from a worker, repeats with its seed, and differs with another", async () => {
  const options = { height: 4, width: 4, distance: 14, seed: 5, timeLimit: 100 };
  const [board, again, other] = await Promise.all([deal(options), deal(options), deal({ ...options, seed: 6 })]);
  expect(again).toEqual(board);
  expect(other.tiles).not.toEqual(board.tiles);
  expect(board.distance).toEqual({ atLeast: 14, atMost: 14 });
  expect(await solve(board, { work: 1e8 })).toMatchObject({ optimal: true, lowerBound: 14 });
});

test.each([
  [{ height: 2, width: 2 }, 6],
  [{ height: 3, width: 3, metric: "tiles" }, 31],
  [{ height: 2, width: 2, alphabet: 1 }, 2],
])("a distance that %o cannot have gives the farthest board, at %i", async (options, farthest) => {
  const board = await dealHere({ ...options, distance: 500, seed: 1 });
  expect(board.distance).toEqual({ atLeast: farthest, atMost: farthest });
});

test.each([
  { height: 7, width: 7, distance: 70 },
  { height: 32, width: 32, distance: 300 },
  { height: 4, width: 4, distance: 500, metric: "tiles" },
])("where no proof is in reach, as for %o, it gives a range", async (options) => {
  const board = await dealHere({ ...options, seed: 3, timeLimit: 0.2 });
  expectSound(board);
  expect(board.distance.atMost).toBeLessThanOrEqual(options.distance);
  expect(board.distance.atMost).toBeGreaterThan(30);
});

test.each([
  { height: 4, width: 4, distance: 50, metric: "tiles", seed: 20261231 },
  { height: 6, width: 6, distance: 40, seed: 2 },
])("the time limit changes nothing of %o but how wide its range is", async (options) => {
  const [hurried, patient] = [
    await dealHere({ ...options, timeLimit: 0 }),
    await dealHere({ ...options, timeLimit: 3 }),
  ];
  expect(hurried.tiles).toEqual(patient.tiles);
  expect(hurried.distance.atLeast).toBeLessThanOrEqual(patient.distance.atLeast);
  expect(hurried.distance.atMost).toBeGreaterThanOrEqual(patient.distance.atMost);
});

test.each(["slides", "tiles"])("in %s, a proved board is the walk's first at that distance", async (metric) => {
  const options = { height: 2, width: 4, metric };
  const goal = goalOf(await dealHere({ ...options, distance: 1 }));
  const distances = distancesFrom(goal, Infinity);
  for (let seed = 0; seed < 6; seed++) {
    const walk = walkFrom(goal, createRandom(seed), 18);
    let { board } = walk.next().value;
    while (distances.get(`${board.tiles}`) < 18) ({ board } = walk.next().value);
    expect((await dealHere({ ...options, distance: 18, seed })).tiles).toEqual(board.tiles);
  }
});

test("where a search cannot run, a seed fails sooner than give another board", async () => {
  vi.stubGlobal("WebAssembly", undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  await expect(dealHere({ height: 5, distance: 30, seed: 1, timeLimit: 0 })).rejects.toThrow("cannot be dealt here");
  expectSound(await dealHere({ height: 5, distance: 30, timeLimit: 0 }));
});

test("a shuffled board is never solved", async () => {
  for (let seed = 0; seed < 40; seed++) expectSound(await dealHere({ height: 2, width: 2, alphabet: 2, seed }));
});

test("bad options are refused with their own class", async () => {
  await expect(deal({ height: 33 })).rejects.toThrow(BoardError);
  await expect(deal({ size: 6 })).rejects.toThrow('deal has no option named "size"');
  await expect(deal({ goal: "round" })).rejects.toThrow("choose from sorted");
  for (const distance of [0, 1.5, -1, 1e9, "3"]) await expect(deal({ distance })).rejects.toThrow(RangeError);
});
