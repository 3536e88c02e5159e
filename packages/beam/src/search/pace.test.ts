import { workBudget } from "@slidewise/core";
import { expect, test } from "vitest";
import { slides } from "../slides.ts";
import { Pace } from "./pace.ts";

const WORK = 20_000_000;

/** Paces a run that nears the goal steadily. Returns each layer's width, and the share of the budget that is left. */
function paced({ layers, guess = layers, workPerNode = () => 10 }) {
  const budget = workBudget(WORK);
  const totalMs = budget.remainingMs();
  const run = { settings: slides, nodeCount: 2, history: { depth: 0 }, tracker: { distance: 6 } };
  const pace = new Pace(budget, run, { moves: guess, width: 10_000 });
  const widths = [];
  for (let depth = 0; depth < layers; depth++) {
    budget.spend(run.nodeCount * workPerNode(depth));
    run.nodeCount = pace.nextWidth();
    widths.push(run.nodeCount);
    run.history.depth++;
    run.tracker.distance = 6 * (1 - run.history.depth / (layers + 1)) ** (1 / slides.distancePower);
  }
  return { widths, left: budget.remainingMs() / totalMs };
}

test.each([200, 150, 300])("a run of 200 layers, guessed at %i, spends nearly all of its time and no more", (guess) => {
  const { left } = paced({ layers: 200, guess });
  expect(left).toBeGreaterThan(0);
  expect(left).toBeLessThan(0.03);
});

test.each([200, 300])("a guess of %i layers for 200 leaves the width about even", (guess) => {
  const { widths } = paced({ layers: 200, guess });
  expect(widths[150] / widths[50]).toBeGreaterThan(0.4);
  expect(widths[150] / widths[50]).toBeLessThan(2.5);
});

test("the first and last layers are narrower, since the winning line is among their leaders", () => {
  const { widths } = paced({ layers: 200 });
  expect(Math.max(widths[2], widths[198])).toBeLessThan(widths[100] / 2);
});

test("the width follows the machine's speed", () => {
  const { widths, left } = paced({ layers: 200, workPerNode: (depth) => (depth < 100 ? 10 : 30) });
  expect(widths[90] / widths[130]).toBeGreaterThan(2.5);
  expect(left).toBeGreaterThan(0);
});

test("out of time, a run goes on at its narrowest", () => {
  const { widths } = paced({ layers: 200, workPerNode: () => WORK });
  expect(new Set(widths)).toEqual(new Set([slides.narrowest]));
});
