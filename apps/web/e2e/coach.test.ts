import { expect } from "vitest";
import {
  choose,
  expectText,
  press,
  pushCells,
  reload,
  SAMPLE_GAME,
  test,
  textOf,
  tilesOn,
  touch,
  visit,
} from "./visit.ts";

const WASTEFUL = "#v=2&board=hot-_at&moves=L2DR2LLR2UL2&size=2x3";

test("an opened answer is reviewed, and a tap on a mark shows the better move", async () => {
  const page = await visit(WASTEFUL);
  await press(page, "Review");
  await expectText(page, "verdict", "2 moves lost 3, all proved");
  expect(await page.locator("#plot-proved").getAttribute("d")).toBe("M37.6,100v-100M50,100v-50");
  await touch(page.locator("#timeline-losses"));
  await expectText(page, "verdict", "“Slide o left” loses 1. Better: Slide h right.");
  await press(page, "Next loss");
  await expectText(page, "verdict", "“Slide h left” loses 2. Better: Slide a up.");
  expect([await page.locator(".tile.hint").textContent(), await textOf(page, "bound")]).toEqual(["a", "5"]);
  await press(page, "Last move");
  await expectText(page, "status", "Move 8: Slide t and t left. Solved in 8 moves.");
});

test("a won game is reviewed", async () => {
  const page = await visit(SAMPLE_GAME);
  await pushCells(page, 4, 5, 2, 0, 3, 5);
  await press(page, "Review my game");
  await expectText(page, "verdict", "“Slide a left” loses 1. Better: Slide a and t left.");
});

test("shorten works on the answer on show", async () => {
  const page = await visit("#v=2&board=4.1.3-7.2.6-_.5.8&metric=tiles&moves=DLULDRRDLULU&size=3x3");
  await page.getByLabel("Strategy").selectOption("shorten");
  await press(page, "Solve");
  await expectText(page, "solve-status", /Found 6 moves.*best before had 12/);
});

test("a stage is played to its end, kept in the link, and dealt again", async () => {
  const page = await visit("#v=2&board=4.1.3-7.2.6-_.5.8&mode=play&size=3x3");
  await page.locator("#goal").selectOption("rows:1");
  await reload(page);
  expect([await textOf(page, "goal-beside"), await textOf(page, "placed")]).toEqual(["123??????", "1 / 3"]);
  await pushCells(page, 0, 1, 4);
  await expectText(page, "verdict", "proved shortest");
  await choose(page, { Goal: "own", "written as a board": "? ? ?/? 1 ?/? ? 2" });
  await press(page, "Deal");
  await expectText(page, "board-name", "own stage");
  await reload(page);
  await press(page, "Finish");
  await expectText(page, "status", "Solved in");
  expect(await tilesOn(page)).toMatch(/^....1...2$/);
});
