import { expect } from "vitest";
import { expectText, press, SAMPLE, test, tilesOn, visit } from "./visit.ts";

const ANSWERED = `${SAMPLE}&moves=L2DR2UL2`;

test("steps, scrolls and plays an answer, with its highlights and distance", async () => {
  const page = await visit(ANSWERED);
  await expectText(page, "score", "50,000,000");
  await expectText(page, "distance", /^8$/);
  await press(page, "Step forward");
  expect(await tilesOn(page)).toBe("hotat_");
  expect(await page.locator(".sliding").allTextContents()).toEqual(["a", "t"]);
  await page.getByRole("slider").fill("4");
  expect(await tilesOn(page)).toBe("aho_tt");
  await expectText(page, "placed", "4 / 5");
  await page.keyboard.press("Home");
  await page.keyboard.press("Space");
  await expectText(page, "status", "Solved in 5 moves");
  expect(await page.locator(".in-place").count()).toBe(5);
  await expectText(page, "distance", /^0$/);
});

test("pauses, and plays a very long answer at speed", async () => {
  const page = await visit(`${SAMPLE}&moves=${"LR".repeat(1000)}L2DR2UL2`);
  await press(page, "Play the moves");
  await expectText(page, "moves", /^[1-9]/);
  await press(page, "Pause");
  await expectText(page, "status", /^Move \d+: 1 tile/);
  await page.getByLabel("Speed").selectOption("1000");
  await press(page, "Play the moves");
  await expectText(page, "status", "Solved in 2005 moves");
});

test("a copied link restores the board, the moves and the place", async () => {
  const page = await visit(ANSWERED);
  await press(page, "Step forward");
  await press(page, "Copy link");
  await expectText(page, "copy-link", "Copied");
  const again = await visit(await page.evaluate(() => navigator.clipboard.readText()));
  expect(await tilesOn(again)).toBe("hotat_");
  await expectText(again, "moves", "1 / 5");
});

test("says why a link cannot be opened", async () => {
  await expectText(await visit("#v=9&board=hot-_at"), "error", "version 9");
});

test("solves a seed when it is chosen, and Back returns to the board before", async () => {
  const page = await visit("#v=1&board=ab-_c&moves=L");
  await page.getByLabel("Seconds").fill("30");
  await page.getByLabel("Seed", { exact: true }).fill("1");
  await page.keyboard.press("Enter");
  await expectText(page, "solve-status", "Found 5 moves, proven optimal");
  expect(await tilesOn(page)).toBe("hot_at");
  await page.goBack();
  await expect.poll(() => tilesOn(page)).toBe("ab_c");
});

test("every strategy solves in the page", async () => {
  const page = await visit("#v=1&board=hfg-bed-c_a");
  const names = await page.locator("#strategy option").allTextContents();
  expect(names).toEqual(expect.arrayContaining(["portfolio", "greedy", "exact"]));
  for (const name of names) {
    await page.getByLabel("Strategy").selectOption(name);
    await page.getByLabel("Seconds").fill(name === "exact" ? "30" : "1.5");
    await press(page, "Solve");
    await expectText(page, "solve-status", "Found");
    await press(page, "Last move");
    expect(await tilesOn(page)).toBe("abcdefgh_");
  }
});

test("shows the count falling, answers while it searches, and keeps the best when cancelled", async () => {
  const page = await visit("#v=1&board=zyxwvut-srqponm-lkjihgf-edcbaab-cdefghi-jklmnop-qrstuv_&moves=R");
  await page.getByLabel("Seconds").fill("300");
  await press(page, "Solve");
  await expectText(page, "solve-status", /\d+ → \d+/);
  await press(page, "Step forward");
  await expectText(page, "moves", "1 / 1");
  await press(page, "Cancel");
  await expectText(page, "solve-status", /Cancelled at \d+ moves/);
  await expect.poll(() => page.workers().length).toBe(0);
  await press(page, "Last move");
  await expectText(page, "status", "Solved in");
});
