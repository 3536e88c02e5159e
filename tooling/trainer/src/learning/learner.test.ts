import { shapeOf, unpackWeights } from "@slidewise/beam/training";
import { createRandom, generateBoard } from "@slidewise/core";
import { expect, test } from "vitest";
import { settingsOf } from "../settings.ts";
import { FIRST_SIDE, Learner } from "./learner.ts";
import { widthAt } from "./schedule.ts";
import { SelfPlay } from "./self-play.ts";
import { startingParameters } from "./starting-parameters.ts";

function totalMoves(metric, model) {
  const selfPlay = new SelfPlay(settingsOf({ metric }), model, createRandom(1));
  selfPlay.refresh();
  const boards = Array.from({ length: 20 }, (_, index) => generateBoard(2 + index, { height: 5, width: 5 }));
  return boards.reduce((sum, board) => sum + (selfPlay.play(board, 24) ?? 300), 0);
}

test.each(["slides", "tiles"])(
  "a little self-play from nothing shortens the answers in %s by a tenth",
  { timeout: 120_000 },
  (metric) => {
    const shape = shapeOf(settingsOf({ metric }));
    const model = { shape, parameters: startingParameters(shape, createRandom(1)) };
    const before = totalMoves(metric, model);
    const learner = new Learner({ metric }, model.parameters, 1, FIRST_SIDE);
    for (let step = 0; step < 40; step++) learner.step(24, 0.005);
    expect(totalMoves(metric, model)).toBeLessThan(0.9 * before);
  },
);

test("the width runs from the first to the last, even downwards", () => {
  expect([0, 0.5, 1].map((done) => widthAt({ firstWidth: 400, width: 16 }, done))).toEqual([400, 80, 16]);
  expect([16, 160].map((width) => widthAt({ width }, 0))).toEqual([16, 40]);
});

test.each(["slides", "tiles"])("in %s, large boards teach the wide model", { timeout: 120_000 }, (metric) => {
  const settings = settingsOf({ metric, large: true });
  const shipped = unpackWeights(shapeOf(settings), Buffer.from(settings.weightsBase64, "base64"));
  const parameters = shipped.slice();
  const { wins, longestSide } = new Learner({ metric, large: true }, parameters, 1, 12).step(24, 0.1);
  expect([wins > 0, longestSide]).toEqual([true, 12]);
  expect(parameters.some((value, index) => Math.abs(value - shipped[index]) > 1e-4)).toBe(true);
});
