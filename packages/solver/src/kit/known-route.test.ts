import { createRandom } from "@slidewise/core";
import { expect, onTestFinished, test } from "vitest";
import { createSolver, deal, legalMoves, replay, slide, solve } from "../index.ts";
import { dealHere } from "./deal-here.ts";

async function hintOf(board, options) {
  const solver = createSolver();
  onTestFinished(() => solver.close());
  const { moves } = await solver.hint(board, options);
  expect(replay(board, moves).fault).toBeUndefined();
  return moves;
}

function wander(start, count) {
  const random = createRandom(count);
  let board = start;
  const played = Array.from({ length: count }, () => {
    const move = legalMoves(board)[random(legalMoves(board).length)];
    board = slide(board, move);
    return move;
  });
  return { board, played };
}

test.each(["slides", "tiles"])("in %s, no hint is longer than the way back to the deal's solution", async (metric) => {
  const start = await deal({ height: 12, distance: 30, metric, seed: 1, timeLimit: 0 });
  expect((await hintOf(wander(start, 3).board)).length).toBeLessThanOrEqual(33);
  const { board, played } = wander(start, 80);
  expect((await hintOf(board, { start, played })).length).toBeLessThanOrEqual(110);
});

test("a deal that was stored keeps its solution, and a solution that is out of date is passed over", async () => {
  const stored = JSON.parse(JSON.stringify(await dealHere({ height: 13, distance: 30, seed: 1, timeLimit: 0 })));
  expect((await hintOf(stored)).length).toBeLessThanOrEqual(30);
  await hintOf({ ...stored, ...slide(stored, stored.solution[0]) });
});

test("a long way back does not stand in for the search", async () => {
  const start = await deal({ height: 3, distance: 10, seed: 1 });
  const { board, played } = wander(start, 400);
  expect((await hintOf(board, { start, played })).length).toBeLessThan(
    2 * (await solve(board, { work: 1e7 })).lowerBound,
  );
});

test("a game that does not lead to the board is refused", async () => {
  const start = await deal({ height: 3, distance: 10, seed: 1 });
  const { board, played } = wander(start, 5);
  for (const options of [
    { start },
    { played: legalMoves(board).slice(0, 1) },
    { start, played: [...played, 99] },
    { start: 5, played },
  ]) {
    await expect(hintOf(board, options)).rejects.toThrow(RangeError);
  }
});
