import { createRandom, generateBoard } from "@slidewise/core";
import { expect, test } from "vitest";
import { FIRST_SIDE, Learner } from "./learner.ts";
import { startingParameters } from "./optimiser.ts";
import { SelfPlay } from "./self-play.ts";

function totalMoves(parameters) {
  const selfPlay = new SelfPlay(parameters, createRandom(1));
  selfPlay.refresh();
  const boards = Array.from({ length: 20 }, (_, index) => generateBoard(2 + index, { height: 5, width: 5 }));
  return boards.reduce((sum, board) => sum + (selfPlay.play(board, 24) ?? 150), 0);
}

test("a little self-play from nothing shortens the answers by a tenth", { timeout: 120_000 }, () => {
  const parameters = startingParameters(createRandom(1));
  const before = totalMoves(parameters);
  const learner = new Learner(parameters, 1, FIRST_SIDE);
  for (let step = 0; step < 40; step++) learner.step(24, 0.005);
  expect(totalMoves(parameters)).toBeLessThan(0.9 * before);
});
