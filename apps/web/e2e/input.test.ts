import { expect } from "vitest";
import {
  button,
  device,
  enter,
  expectText,
  holdWorkers,
  isPhone,
  keys,
  LARGE,
  press,
  pressInPlace,
  SAMPLE,
  SAMPLE_GAME,
  test,
  textOf,
  tilesOn,
  touch,
  visit,
} from "./visit.ts";

const ANSWERED = "#v=2&board=hot-_at&moves=L2DR2UL2&size=2x3";

function focusedId(page) {
  return page.evaluate(() => document.activeElement.id);
}

/** By finger on a phone, and else by mouse. */
async function drag(page, cell, right, down) {
  const { x, y, width } = await page.locator(`[data-cell="${cell}"]`).boundingBox();
  const along = (share) => ({ x: x + width / 2 + right * share, y: y + width / 2 + down * share });
  if (isPhone) {
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [along(0)] });
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [along(share)] });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  } else {
    await page.mouse.move(along(0).x, along(0).y);
    await page.mouse.down();
    await page.mouse.move(along(1).x, along(1).y, { steps: 4 });
    await page.mouse.up();
  }
}

test("a double click slides a tile once, and starts Solve once", async () => {
  const page = await visit(SAMPLE_GAME);
  await pressInPlace(page, page.locator('[data-cell="4"]'), 2);
  expect([await tilesOn(page), await textOf(page, "moves")]).toEqual(["hota_t", "1"]);
  await page.goto(page.url().replace(/#.*/, LARGE));
  await enter(page.getByLabel("Seconds"), "300");
  await button(page, "Solve").scrollIntoViewIfNeeded();
  await pressInPlace(page, button(page, "Solve"), 2);
  await expectText(page, "solve-status", /Searching|Best so far/);
  expect(await button(page, "Cancel").isEnabled()).toBe(true);
});

test("a swipe toward the gap slides once", async () => {
  const page = await visit(SAMPLE_GAME);
  await drag(page, 0, 0, 70);
  expect(await tilesOn(page)).toBe("_othat");
  await drag(page, 3, 0, -70);
  await expectText(page, "moves", /^2$/);
  expect([await tilesOn(page), await page.evaluate(() => scrollY)]).toEqual(["hot_at", 0]);
});

test("H and then Enter plays the hint, however soon, and deals no game", async () => {
  const page = await visit(SAMPLE_GAME, { before: holdWorkers });
  await button(page, "New game").focus();
  await keys(page, "h", "Enter");
  await expectText(page, "status", "Thinking");
  await page.evaluate(() => release());
  await expectText(page, "moves", /^1$/);
  await keys(page, "h");
  await expectText(page, "status", "Hint");
  await keys(page, "Enter");
  await expectText(page, "moves", /^2$/);
  expect([page.url().includes("board=hot-_at"), await focusedId(page)]).toEqual([true, "deal"]);
});

test("once the hint is played, Enter presses the focused button again", async () => {
  const page = await visit(SAMPLE_GAME);
  await button(page, "Undo").focus();
  await keys(page, "h", "Enter");
  await expectText(page, "moves", /^1$/);
  await keys(page, "Enter");
  await expectText(page, "moves", /^0$/);
});

test("after Deal by keyboard the board has a focus ring, and H does not cancel a deal", async () => {
  const page = await visit(SAMPLE_GAME, { before: holdWorkers });
  await button(page, "Options…").press("Enter");
  await button(page, "Deal").press("Enter");
  expect(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle)).toBe("solid");
  await keys(page, "n", "h", "f");
  await page.evaluate(() => release());
  await expect.poll(() => page.url()).toContain("difficulty=");
});

test("Hint leaves the focus alone, and a second press is the same hint", async () => {
  const page = await visit(SAMPLE_GAME, { before: holdWorkers });
  await button(page, "Hint").focus();
  await press(page, "Hint");
  await expect.poll(() => page.evaluate(() => orders)).toBe(1);
  await press(page, "Hint");
  await keys(page, "h");
  expect(await page.evaluate(() => orders)).toBe(1);
  await page.evaluate(() => release());
  await expectText(page, "status", "Hint: Slide");
  await keys(page, "h");
  expect(await focusedId(page)).toBe("hint");
  await expect.poll(() => page.url()).toContain("game=.0.1.0");
});

test("a move drops the hint that is being sought", async () => {
  const page = await visit(SAMPLE_GAME, { before: holdWorkers });
  await keys(page, "h", "Enter", "ArrowLeft");
  await page.evaluate(() => release());
  await keys(page, "h");
  await expectText(page, "status", "Hint: Slide");
  expect([await tilesOn(page), await textOf(page, "moves")]).toEqual(["hota_t", "1"]);
  await expect.poll(() => page.url()).toContain("game=L.1.1.0");
});

test("the replay's keys work after the seed, Load and Speed controls", async () => {
  const page = await visit(ANSWERED);
  const expectKeys = async () => {
    await keys(page, "End");
    await expectText(page, "moves", "5 / 5");
    await keys(page, "Home", "ArrowRight", "ArrowRight", "ArrowLeft");
    await expectText(page, "moves", "1 / 5");
    await keys(page, "Space");
    await expectText(page, "status", "Solved in 5 moves");
  };
  await page.getByLabel("Speed").focus();
  await page.getByLabel("Speed").selectOption("100");
  await expectKeys();
  expect(await page.getByLabel("Speed").inputValue()).toBe("100");
  await press(page, "First move");
  await expectKeys();
  await enter(page.getByLabel("Seconds"), "30");
  for (const load of [() => keys(page, "Enter"), () => press(page, "Load")]) {
    await enter(page.getByLabel("Contest seed"), "1");
    await load();
    await expectText(page, "board-name", "seed 1 ·");
    await expectText(page, "solve-status", "Found 5 moves");
    await expectKeys();
  }
});

test("holding N deals once, and however fast boards come the address ends on the last", async () => {
  const page = await visit(SAMPLE_GAME);
  const entries = await page.evaluate(() => history.length);
  await page.keyboard.down("n");
  await expectText(page, "board-name", "medium");
  for (let repeat = 0; repeat < 20; repeat++) await page.keyboard.down("n");
  await page.keyboard.up("n");
  await expectText(page, "status", "Push a tile");
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);
  // Browsers refuse changes of address past a limit, which tests switch off.
  await page.evaluate(() => {
    const { pushState } = history;
    let refusals = 2;
    history.pushState = (...entry) => refusals-- > 0 || pushState.apply(history, entry);
  });
  await enter(page.getByLabel("Contest seed"), "7");
  await keys(page, "Enter");
  await expect.poll(() => page.url()).toContain("name=seed+7");
});

test("a worker that never loads is given up, and there is a hint all the same", async () => {
  const page = await visit(SAMPLE_GAME, {
    before: () => {
      window.Worker = class {
        postMessage() {}
        terminate() {}
      };
      // The test need not sit through the ten seconds.
      const wait = setTimeout;
      window.setTimeout = (action, ms) => wait(action, ms > 5000 ? ms / 10 : ms);
    },
  });
  await press(page, "Hint");
  await expectText(page, "message", /^The solver could not run in full.*Reloading the page may help.$/);
  await expectText(page, "status", "Hint: Slide");
});

test("is played by keyboard alone, and tells a screen reader the board", async () => {
  const page = await visit(SAMPLE);
  await button(page, "Replay").focus();
  await keys(page, "Shift+Tab", "Space", "2", "ArrowLeft", "ArrowDown", "z", "y", "Shift+ArrowRight", "ArrowUp");
  await expectText(page, "board-words", "Row 1: a, h, o. Row 2: gap, t, t.");
  await button(page, "t, row 2, column 3").press("Enter");
  await expectText(page, "status", "Solved in 5 moves");
  await expectText(page, "score", "50,000,000");
});

const SCREENS = {
  desktop: [
    [1280, 720],
    [830, 600],
  ],
  phone: [
    [360, 640],
    [320, 568],
    [740, 360],
  ],
  firefox: [
    [1280, 720],
    [360, 640],
  ],
}[device];

test.for(SCREENS)(
  "at %i by %i the board and its buttons are on the first screen, and all is 44 px",
  async ([width, height]) => {
    const page = await visit("#v=2&board=mbkc-aaeg-hf_d-lijo&mode=play&size=4x4", { viewport: { width, height } });
    const faults = () =>
      page.evaluate(() => {
        const boxes = (selector) =>
          [...document.querySelectorAll(selector)]
            .filter((element) => element.checkVisibility())
            .map((element) => [element.id || element.textContent, element.getBoundingClientRect()]);
        const controls = "button:not(.tile, .gap), select, summary, .checks label, input:not([type=checkbox])";
        const small = boxes(controls).filter(([, box]) => Math.min(box.width, box.height) < 43.9);
        const isOut = (box) => box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth;
        const out = boxes("#board, #stage button").filter(([, box]) => isOut(box));
        const isWide = document.documentElement.scrollWidth > innerWidth;
        return [
          ...small.map(([name]) => `${name} is small`),
          ...out.map(([name]) => `${name} is out`),
          ...(isWide ? ["wide"] : []),
        ];
      });
    expect(await faults()).toEqual([]);
    for (const name of ["New game", "Replay", "Arrange", "Options…", "Cancel", "Open…", "Cancel", "Play"]) {
      await pressInPlace(page, button(page, name));
      if (name === "New game") await expectText(page, "board-name", "medium");
      expect(await faults(), name).toEqual([]);
    }
    await enter(page.getByLabel("Contest seed"), "2");
    await touch(button(page, "Load"));
    expect(await faults(), "a board loaded from below").toEqual([]);
  },
);

if (isPhone) {
  test("a scroll that starts on a tile scrolls, whether or not the tile can move", async () => {
    for (const cell of [0, 1, 4]) {
      const page = await visit(SAMPLE_GAME);
      await drag(page, cell, 0, -100);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
      await expectText(page, "moves", /^0$/);
      await page.close();
    }
  });
} else {
  test("a tile is dragged to its place in Arrange", async () => {
    const page = await visit(SAMPLE);
    await press(page, "Arrange");
    const { width } = await page.locator('[data-cell="0"]').boundingBox();
    await drag(page, 0, 2 * width, width);
    expect(await tilesOn(page)).toBe("tot_ah");
    expect(await page.locator(".picked").count()).toBe(0);
  });
}
