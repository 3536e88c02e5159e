import { isSolved, parseBoard } from "@slidewise/core";
import { expect, test } from "vitest";
import { destinationsOf, distanceLeft } from "./destinations.ts";
import { Timeline } from "./timeline.ts";

const sample = parseBoard("2 3 hot _at");
const optimum = [5, 2, 0, 3, 5];

test("seeks anywhere, and no further than the ends", () => {
  const timeline = new Timeline(sample, optimum);
  timeline.seek(1);
  expect(timeline.board).toEqual(parseBoard("2 3 hot at_"));
  timeline.seek(99);
  expect([timeline.step, isSolved(timeline.board)]).toEqual([5, true]);
  timeline.seek(-1);
  expect(timeline.board).toEqual(sample);
});

test("a new continuation replaces the moves after the cursor", () => {
  const timeline = new Timeline(sample, optimum);
  timeline.seek(1);
  timeline.continueWith([4]);
  expect(timeline.moves).toEqual([5, 4]);
  expect(timeline.boardAt(2)).toEqual(parseBoard("2 3 hot a_t"));
});

test("equal tiles are headed where the answer leaves them", () => {
  const timeline = new Timeline(sample, optimum);
  expect(destinationsOf(timeline)).toEqual([1, 2, 4, 5, 0, 3]);
  expect([0, 5].map((step) => distanceLeft(timeline, step))).toEqual([8, 0]);
});
