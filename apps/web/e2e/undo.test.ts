import { expect } from "vitest";
import {
  button,
  choose,
  drawn,
  enter,
  expectText,
  LARGE,
  paste,
  press,
  pushCells,
  reload,
  SAMPLE_GAME,
  test,
  textOf,
  tilesOn,
  travel,
  visit,
} from "./visit.ts";

/** The sample after the clicks on cells 4 and 1. */
const TWO_MOVES = ["h_taot", "2"];

async function gameOn(page) {
  return [await tilesOn(page), await textOf(page, "moves")];
}

async function newTab(page, fragment = "") {
  const other = await page.context().newPage();
  await other.goto(page.url().replace(/#.*/, fragment));
  await drawn(other);
  return other;
}

test("a change of goal, metric or board in mid-game says so, and Undo brings the game back", async () => {
  const page = await visit(SAMPLE_GAME);
  await pushCells(page, 4, 1);
  for (const change of [
    () => page.locator("#goal").selectOption("spiral"),
    () => page.locator("#metric").selectOption("tiles"),
    () => press(page, "New game"),
    () => paste(page, "2 2 ab _c"),
  ]) {
    await change();
    await expectText(page, "verdict", "Undo brings back your game of 2 moves.");
    await reload(page);
    await press(page, "Undo");
    expect(await gameOn(page)).toEqual(TWO_MOVES);
    await expectText(page, "board-name", /^2 × 3$/);
  }
});

test("the arrows undo and redo any change, and a board that was left stays within reach", async () => {
  const page = await visit(SAMPLE_GAME);
  expect(await button(page, "Undo the last change").isDisabled()).toBe(true);
  await pushCells(page, 4, 1);
  await paste(page, "2 2 ab _c");
  await pushCells(page, 0);
  await press(page, "Replay");
  await press(page, "Undo the last change");
  await press(page, "Undo the last change");
  expect(await gameOn(page)).toEqual(TWO_MOVES);
  await press(page, "Redo the change");
  expect(await gameOn(page)).toEqual(["_bac", "1"]);
  await press(page, "Undo the last change");
  await press(page, "Arrange");
  for (const _ of [1, 2]) await press(page, "Undo the last change");
  expect(await textOf(page, "board-name")).toContain("2 × 2");
});

test("an arrangement outlasts a change of rules in Options, and Undo takes back each step", async () => {
  const page = await visit(SAMPLE_GAME);
  await press(page, "Arrange");
  await pushCells(page, 0, 1);
  await choose(page, { "A move is": "tiles", Goal: "spiral" });
  await press(page, "Arrange my own");
  expect([await tilesOn(page), await textOf(page, "board-name")]).toEqual(["oht_at", "2 × 3 · single tiles · spiral"]);
  await press(page, "Put in order");
  await choose(page, { Tiles: "numbers", Rows: "3" });
  await page.getByLabel("Rows").press("Enter");
  expect(await tilesOn(page)).toBe("1238_4765");
  await reload(page);
  const steps = [];
  for (const _ of [1, 2, 3, 4]) {
    await press(page, "Undo");
    steps.push(await tilesOn(page));
  }
  expect(steps).toEqual(["aho_tt", "oht_at", "oht_at", "hot_at"]);
});

test("the tabs and a pasted answer go with the arranged board", async () => {
  const page = await visit("#v=2&board=ab-_c&mode=play&game=D.1&size=2x2");
  await press(page, "Arrange");
  await pushCells(page, 0, 1);
  await press(page, "Play");
  await expectText(page, "message", "cannot be solved until");
  await press(page, "Leave it, and go to the board before");
  expect(await gameOn(page)).toEqual(["_bac", "1"]);
  await press(page, "Arrange");
  await pushCells(page, 2, 3, 1, 3);
  for (const tab of ["Play", "Replay"]) {
    await press(page, tab);
    expect(await tilesOn(page)).toBe("a_cb");
    await expectText(page, "verdict", "leads back to your game of 1 move.");
    await press(page, "Undo the last change");
  }
  await paste(page, "U");
  await expectText(page, "board-name", "opened answer · 1 move");
  expect([await tilesOn(page), await textOf(page, "fault")]).toEqual(["a_cb", ""]);
});

test("one's own goal outlasts choosing another, and a pasted board of the same tiles", async () => {
  const page = await visit("#v=2&board=hot-_at&goal=tt_-oha&mode=play&size=2x3");
  await page.locator("#goal").selectOption("sorted");
  await page.locator("#goal").selectOption("own");
  await expect.poll(() => page.url()).toContain("goal=tt_-oha");
  await paste(page, "2 3 oht at_");
  await expect.poll(() => page.url()).toContain("board=oht-at_&goal=tt_-oha");
  await paste(page, "2 2 ab _c");
  await expectText(page, "board-name", /^2 × 2$/);
});

test("no link displaces an unfinished game, and a new tab reaches each of them", async () => {
  const page = await visit(SAMPLE_GAME);
  await pushCells(page, 4, 1);
  for (const game of ["L.1", "D.1"])
    await (await newTab(page, `#v=2&board=ab-_c&mode=play&game=${game}&size=2x2`)).close();
  const other = await newTab(page);
  expect(await gameOn(other)).toEqual(TWO_MOVES);
  await press(other, "New game");
  await expectText(other, "moves", /^0$/);
  const dealt = await gameOn(other);
  const third = await newTab(page);
  expect(await gameOn(third)).toEqual(dealt);
  await press(third, "Undo");
  expect(await gameOn(third)).toEqual(TWO_MOVES);
});

test("the first deal is remembered, and so is a game that the last release stored", async () => {
  const page = await visit("");
  const dealt = await gameOn(page);
  expect(await gameOn(await newTab(page))).toEqual(dealt);
  await page.evaluate(() =>
    localStorage.setItem("slidewise.last-game.v1", "#v=2&board=hot-_at&mode=play&bound=4&game=LD.2.0.0&size=2x3"),
  );
  for (const _ of [1, 2]) expect(await gameOn(await newTab(page))).toEqual(TWO_MOVES);
});

test("Solve goes on through Back, and says so when a hint stops it", async () => {
  const page = await visit(LARGE.replace("&size", "&mode=play&size"));
  await press(page, "Replay");
  await enter(page.getByLabel("Seconds"), "300");
  await press(page, "Solve");
  await expectText(page, "solve-status", "Best so far");
  await travel(page, -1);
  expect(await textOf(page, "solve-status")).toContain("Best so far");
  await press(page, "Hint");
  await expectText(page, "message", "That stopped Solve. Its best answer so far is kept");
  await expectText(page, "status", "Hint: Slide");
  await expectText(page, "bound", /^\d+ to \d+$/);
});
