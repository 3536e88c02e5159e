import { STRATEGY_NAMES } from "@slidewise/solver/names";
import { expect } from "vitest";
import {
  copied,
  enter,
  expectText,
  keys,
  LARGE,
  press,
  reload,
  SAMPLE,
  test,
  textOf,
  tilesOn,
  travel,
  visit,
} from "./visit.ts";

async function solveWith(page, strategy, seconds) {
  await page.getByLabel("Strategy").selectOption(strategy);
  await enter(page.getByLabel("Seconds"), String(seconds));
  await press(page, "Solve");
}

async function lengthOn(page) {
  return Number((await textOf(page, "moves")).split(" / ")[1].replace(",", ""));
}

test("steps, scrolls and plays an answer, with its highlights and distance", async () => {
  const page = await visit("#v=2&board=hot-_at&moves=L2DR2UL2&size=2x3");
  await expectText(page, "score", "50,000,000");
  await expectText(page, "distance", /^8$/);
  await press(page, "Step forward");
  expect(await tilesOn(page)).toBe("hotat_");
  expect(await page.locator(".sliding").allTextContents()).toEqual(["a", "t"]);
  await page.getByRole("slider").fill("4");
  expect(await tilesOn(page)).toBe("aho_tt");
  await expectText(page, "placed", "4 / 5");
  await keys(page, "Home", "Space");
  await expectText(page, "status", "Solved in 5 moves");
  await expectText(page, "distance", /^0$/);
  await press(page, "Copy answer");
  await expectText(page, "copy-answer", "Copied");
  expect(await copied(page)).toBe("5\n2 3\n1 3\n1 1\n2 1\n2 3\n");
});

test("pauses, and plays a very long answer at speed", async () => {
  const page = await visit(`#v=2&board=hot-_at&moves=${"LR".repeat(500)}L2DR2UL2&size=2x3`);
  await press(page, "Play the moves");
  await expectText(page, "moves", /^[1-9]/);
  await press(page, "Pause");
  await expectText(page, "status", /^Move \d+: Slide/);
  await page.getByLabel("Speed").selectOption("1000");
  await press(page, "Play the moves");
  await expectText(page, "status", "Solved in 1,005 moves");
});

test("solves a seed when it is chosen, and Back returns to the board before", async () => {
  const page = await visit("#v=2&board=ab-_c&moves=L&size=2x2");
  await enter(page.getByLabel("Seconds"), "30");
  await enter(page.getByLabel("Contest seed"), "1");
  await keys(page, "Enter");
  await expectText(page, "solve-status", "Found 5 moves, proved shortest");
  await press(page, "Step forward");
  await press(page, "Play from here");
  expect([await tilesOn(page), await textOf(page, "moves")]).toEqual(["hotat_", "0"]);
  await travel(page, -2);
  expect([await tilesOn(page), await page.getByLabel("Contest seed").inputValue()]).toEqual(["ab_c", ""]);
});

test("every strategy solves in the page", async () => {
  const page = await visit(SAMPLE);
  for (const name of STRATEGY_NAMES.toReversed()) {
    await solveWith(page, name, 20);
    await expectText(page, "solve-status", /found/i);
    expect(await textOf(page, "message"), name).toBe("");
  }
  await expectText(page, "bound", /^5$/);
});

test("shows the count falling, and keeps the best through a reload, a weaker strategy and an early Cancel", async () => {
  const page = await visit(LARGE);
  await expectText(page, "bound", /^\d+ or more$/);
  await solveWith(page, "greedy", 30);
  await expectText(page, "board-name", "found by greedy");
  await expectText(page, "solve-status", /Found [\d,]+ moves; none is under \d+/);
  const greedy = await lengthOn(page);
  await solveWith(page, "portfolio", 20);
  await expectText(page, "board-name", "found by beam");
  await expectText(page, "solve-status", /Best so far: \d|best before had/);
  const beforeReload = await lengthOn(page);
  await reload(page);
  const best = await lengthOn(page);
  expect(best).toBeLessThanOrEqual(Math.min(beforeReload, greedy - 1));
  await expectText(page, "bound", new RegExp(`^\\d+ to ${best}$`));

  await solveWith(page, "weighted-astar", 300);
  await press(page, "Cancel");
  await expectText(page, "solve-status", new RegExp(`Cancelled.*The answer of ${best} is kept`));
  expect(await lengthOn(page)).toBe(best);
  await solveWith(page, "greedy", 30);
  await expectText(page, "solve-status", /^Found.*is kept/);
  expect(await lengthOn(page)).toBe(best);
  await page.getByLabel("On show").selectOption("latest");
  expect(await lengthOn(page)).toBe(greedy);
});

test("an answer whose moves can be joined is bettered, and kept", async () => {
  const page = await visit("#v=2&board=hot-_at&moves=LLDR2UL2&size=2x3");
  await solveWith(page, "portfolio", 30);
  await expectText(page, "solve-status", "Found 5 moves, proved shortest. The best before had 6.");
  expect(await lengthOn(page)).toBe(5);
});

test("when exact gives up, the answer is named as greedy's", async () => {
  const page = await visit(LARGE);
  await solveWith(page, "exact", 0.3);
  await expectText(page, "solve-status", /^exact found nothing shorter than greedy's [\d,]+ moves; none is under/);
  await expectText(page, "board-name", "found by greedy");
  await expectText(page, "message", "the answer is from greedy, the quick fallback");
});
