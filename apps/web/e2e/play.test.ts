import { expect } from "vitest";
import {
  button,
  choose,
  expectText,
  keys,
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

test("opens on a game that is ready to play", async () => {
  const page = await visit("");
  await expectText(page, "board-name", "4 × 4 · medium");
  await touch(page.locator('.tile[aria-disabled="false"]').first());
  await expectText(page, "moves", /^1$/);
});

test("slides on a press, ignores a tile out of line, undoes and redoes", async () => {
  const page = await visit(SAMPLE_GAME);
  await touch(page.locator('[data-cell="1"]'), { force: true });
  await pushCells(page, 5);
  expect(await tilesOn(page)).toBe("hotat_");
  await expectText(page, "moves", /^1$/);
  await press(page, "Undo");
  expect(await tilesOn(page)).toBe("hot_at");
  await press(page, "Redo");
  expect(await tilesOn(page)).toBe("hotat_");
});

test("deals the tiles, size, difficulty, metric and goal chosen, and the same again", async () => {
  const page = await visit(SAMPLE_GAME);
  await choose(page, {
    Tiles: "letters",
    Rows: "3",
    Columns: "4",
    Difficulty: "easy",
    "A move is": "tiles",
    Goal: "spiral",
  });
  await press(page, "Deal");
  await expectText(page, "board-name", "3 × 4 · single tiles · spiral · easy");
  await expectText(page, "bound", /^5$/);
  await reload(page);
  await press(page, "Finish");
  await expectText(page, "status", "Solved in 5 moves");
  expect(await tilesOn(page)).toBe("abcdjk_eihgf");
  await press(page, "New game");
  await expectText(page, "moves", /^0$/);
  await expectText(page, "board-name", "3 × 4 · single tiles · spiral · easy");
});

test("deals toward a goal of one's own, with repeats", async () => {
  const page = await visit(SAMPLE_GAME);
  await choose(page, { Goal: "own", "The goal, written as a board": "tt_/oh" });
  await press(page, "Deal");
  await expectText(page, "setup-error", "This goal cannot be used");
  await page.getByRole("dialog").getByLabel("The goal, written as a board").fill("tt_/oha");
  await press(page, "Deal");
  await expectText(page, "board-name", "own goal");
  await press(page, "Finish");
  await expectText(page, "status", "Solved in");
  expect(await tilesOn(page)).toBe("tt_oha");
});

test("deals, hints at and keeps a 32x32", async () => {
  const page = await visit(SAMPLE_GAME);
  await choose(page, { Tiles: "numbers", Rows: "32", Columns: "32", Difficulty: "shuffled" });
  await press(page, "Deal");
  await expectText(page, "board-name", "32 × 32 · shuffled");
  await expectText(page, "bound", "or more");
  await keys(page, "h", "Enter");
  await expectText(page, "moves", /^1$/);
  const tiles = await tilesOn(page, " ");
  expect(new Set(tiles.split(" ")).size).toBe(1024);
  await reload(page);
  expect(await tilesOn(page, " ")).toBe(tiles);
});

test("in single tiles, a push of two is two moves, and there is no contest score", async () => {
  const page = await visit(SAMPLE_GAME);
  await page.locator("#metric").selectOption("tiles");
  await pushCells(page, 5);
  await expectText(page, "moves", /^2$/);
  await press(page, "Undo");
  expect(await tilesOn(page)).toBe("hota_t");
  expect(await page.locator("#score").isVisible()).toBe(false);
});

test("at the end, shows the player's moves beside the best known, and replays either", async () => {
  const page = await visit(SAMPLE_GAME);
  await keys(page, "ArrowLeft", "ArrowLeft", "ArrowDown", "Shift+ArrowRight", "ArrowUp", "2", "ArrowLeft");
  await expectText(page, "status", "Solved in 6 moves");
  await expectText(page, "verdict", "No help. The best known is 5, proved shortest.");
  await press(page, "Review my game");
  await expectText(page, "board-name", "your game · 6 moves");
  await expectText(page, "moves", "0 / 6");
  await press(page, "Play");
  await press(page, "Watch the best");
  await expectText(page, "moves", "5 / 5");
});

test("says that hints and Finish helped, even after Undo and a reload", async () => {
  const page = await visit("#v=2&board=hot-_at&mode=play&best=L2DR2UL2.exact&size=2x3");
  await press(page, "Hint");
  await touch(page.locator(".tile.hint"));
  await press(page, "Undo");
  await press(page, "Finish");
  await expectText(page, "status", "Solved in 5 moves");
  await reload(page);
  await expectText(page, "verdict", "Helped by 1 hint and Finish. Yours is the best known, proved shortest.");
  expect(await button(page, "Watch the best").isDisabled()).toBe(true);
});

test.for([
  ["Finish", "Finish"],
  ["a replay", "Replay", "Last move", "Play"],
])("help from %s outlasts Restart", async ([help, ...presses]) => {
  const page = await visit("#v=2&board=hot-_at&mode=play&best=L2DR2UL2.exact&size=2x3");
  for (const name of presses) await press(page, name);
  if (help === "Finish") await expectText(page, "status", "Solved");
  else await pushCells(page, 4);
  await press(page, "Restart");
  await reload(page);
  await pushCells(page, 5, 2, 0, 3, 5);
  await expectText(page, "verdict", `Helped by ${help}.`);
});

test("a dealt 20x20 keeps its short route through moves of one's own, hints and reloads", async () => {
  const page = await visit(SAMPLE_GAME, { reducedMotion: "reduce" });
  await choose(page, { Tiles: "numbers", Rows: "20", Columns: "20", Difficulty: "easy" });
  await press(page, "Deal");
  await expectText(page, "board-name", "20 × 20 · easy");
  // Farther than any search for the way back could reach.
  const stroll = [
    "ArrowRight",
    "ArrowDown",
    "ArrowRight",
    "ArrowDown",
    "ArrowLeft",
    "ArrowUp",
    "ArrowLeft",
    "ArrowLeft",
    "ArrowUp",
  ];
  await keys(page, ...stroll, ...stroll, ...stroll);
  const strayed = Number(await textOf(page, "moves"));
  for (const made of [1, 2]) {
    await keys(page, "h", "Enter");
    await expectText(page, "moves", new RegExp(`^${strayed + made}$`));
  }
  await reload(page);
  await press(page, "Finish");
  await expectText(page, "status", "Solved in");
  expect(Number(await textOf(page, "moves"))).toBeLessThanOrEqual(30 + 2 * strayed);
});

test("following hints reaches the goal, even after a detour", async () => {
  const page = await visit("#v=2&board=mbkc-aaeg-hf_d-lijo&mode=play&size=4x4");
  for (let made = 0; made < 300 && !(await textOf(page, "status")).includes("Solved"); made++) {
    await keys(page, "h");
    await expectText(page, "status", "Hint");
    if (made === 2) await touch(page.locator('.tile[aria-disabled="false"]:not(.hint)').first());
    else await keys(page, "Enter");
    await expectText(page, "moves", new RegExp(`^${made + 1}$`));
  }
  expect(await tilesOn(page)).toBe("aabcdefghijklmo_");
});

test("a board is entered by arranging its tiles, and survives a reload half done", async () => {
  const page = await visit(SAMPLE_GAME);
  await choose(page, { Tiles: "numbers", Rows: "2", Columns: "3" });
  await press(page, "Arrange my own");
  await pushCells(page, 0, 1);
  await expectText(page, "status", "Unsolvable as it stands");
  expect(await button(page, "Solve this board").isDisabled()).toBe(true);
  await reload(page);
  await pushCells(page, 5, 3, 4, 2);
  expect(await tilesOn(page)).toBe("215_34");
  await pushCells(page, 0, 1);
  await press(page, "Solve this board");
  await expectText(page, "solve-status", "proved shortest");
  await press(page, "Last move");
  expect(await tilesOn(page)).toBe("12345_");
});

test("an arrangement is made by keyboard, and can be the goal", async () => {
  const page = await visit(SAMPLE_GAME);
  await press(page, "Arrange");
  await press(page, "Use as goal");
  await page.locator('#board [tabindex="0"]').focus();
  await keys(page, "Enter", "ArrowDown", "Enter");
  expect(await tilesOn(page)).toBe("_othat");
  await press(page, "Play this board");
  await keys(page, "ArrowUp");
  await expectText(page, "status", "Solved in 1 move");
});

test("remembers a switch of theme", async () => {
  const page = await visit(SAMPLE_GAME);
  const red = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)));
  expect(await red()).toBeGreaterThan(200);
  await press(page, "Switch between light and dark");
  await reload(page);
  expect(await red()).toBeLessThan(60);
});
