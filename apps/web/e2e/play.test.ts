import { expect } from "vitest";
import { expectText, press, SAMPLE, test, tilesOn, visit } from "./visit.ts";

const GAME = `${SAMPLE}&mode=play`;
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

test("slides on a click, ignores a tile out of line, undoes and redoes", async () => {
  const page = await visit(GAME);
  await page.locator('[data-cell="1"]').click({ force: true });
  await page.locator('[data-cell="5"]').click();
  expect(await tilesOn(page)).toBe("hotat_");
  await expectText(page, "moves", /^1$/);
  await press(page, "Undo");
  expect(await tilesOn(page)).toBe("hot_at");
  await press(page, "Redo");
  expect(await tilesOn(page)).toBe("hotat_");
});

test("is played by keyboard alone", async () => {
  const page = await visit(SAMPLE);
  for (const key of ["Tab", "Tab", "Enter", "2", "ArrowLeft", "ArrowDown", "z", "y", "Shift+ArrowRight", "ArrowUp"]) {
    await page.keyboard.press(key);
  }
  await page.keyboard.press("h");
  await expectText(page, "status", "Hint: slide 2 tiles left");
  await page.keyboard.press("Enter");
  await expectText(page, "status", "Solved in 5 moves");
  await expectText(page, "score", "50,000,000");
});

test("takes taps and swipes on a phone, and fits its width", async () => {
  const page = await visit(GAME, PHONE);
  await page.locator('[data-cell="5"]').tap();
  expect(await tilesOn(page)).toBe("hotat_");
  const { x, y } = await page.locator('[data-cell="2"]').boundingBox();
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 20, y: y + 20 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + 20, y: y + 70 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => tilesOn(page)).toBe("ho_att");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test("following hints reaches the goal, even after a detour", async () => {
  const page = await visit("#v=1&board=mbkc-aaeg-hf_d-lijo&mode=play");
  for (let made = 0; made < 300 && !(await page.locator("#status").textContent()).includes("Solved"); made++) {
    await page.keyboard.press("h");
    await page.locator(".tile.hint").waitFor();
    if (made === 2) await page.locator('.tile[aria-disabled="false"]:not(.hint)').first().click();
    else await page.keyboard.press("Enter");
    await expectText(page, "moves", new RegExp(`^${made + 1}$`));
  }
  expect(await tilesOn(page)).toBe("aabcdefghijklmo_");
});

test("a move drops the hint that is being sought", async () => {
  const page = await visit("#v=1&board=mbkcz-aaegy-hf_dx-lijow&mode=play");
  await page.evaluate(() => {
    for (const key of ["h", "ArrowLeft"]) document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  await expectText(page, "status", "Push a tile");
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await page.locator(".hint").count()).toBe(0);
});

test("finishes from here, and the link restores the game", async () => {
  const page = await visit(`${GAME}&moves=L2&at=1`);
  await press(page, "Finish from here");
  await expectText(page, "status", "Solved in");
  const moves = await page.locator("#moves").textContent();
  await expect.poll(() => page.url()).toMatch(new RegExp(`moves=L2\\w+&at=${moves}&`));
  await page.reload();
  expect(await tilesOn(page)).toBe("ahott_");
});

test("deals a scramble in place of a solved board, and new games of other sizes", async () => {
  const page = await visit("#v=1&board=aa-a_&mode=play");
  expect(await tilesOn(page)).toMatch(/a$/);
  await page.getByLabel("Size").selectOption("4");
  await press(page, "New game");
  expect(await page.locator(".tile").count()).toBe(15);
  await expectText(page, "status", "Push a tile");
});

test("follows the system's dark theme, and remembers a switch", async () => {
  const page = await visit(GAME, { colorScheme: "dark" });
  const red = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)));
  expect(await red()).toBeLessThan(60);
  await press(page, "Switch between light and dark");
  await page.reload();
  await expect.poll(red).toBeGreaterThan(200);
});
