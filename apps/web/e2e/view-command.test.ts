import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, onTestFinished } from "vitest";
import {
  button,
  enter,
  expectText,
  LARGE,
  paste,
  press,
  pressInPlace,
  reload,
  test,
  textOf,
  tilesOn,
  travel,
  visit,
} from "./visit.ts";

const SLIDEWISE = fileURLToPath(new URL("../../../tooling/launcher/src/slidewise.cjs", import.meta.url));
/** Seeds 1 to 3, by greedy and by a command that answers seed 1 rightly, but late. */
const RUN = fileURLToPath(new URL("../fixtures/version-1-run.jsonl", import.meta.url));

let view: ChildProcessWithoutNullStreams | undefined;
let address: string | undefined;
afterAll(() => view?.kill());

/** The page is bundled from source here, and not by Vite. */
async function visitRun() {
  view ??= spawn(process.execPath, [SLIDEWISE, "view", RUN]);
  address ??= String(await once(view.stdout, "data")).trim();
  return visit(address);
}

function markedRow(page) {
  return page.locator("#case").evaluate((list) => list.selectedOptions[0]?.text ?? "");
}

test("a case that overran shows its name and score of 0 after a reload, Back and a link", async () => {
  const page = await visitRun();
  await press(page, "Next case");
  const expectRecorded = async (shown) => {
    await expectText(shown, "board-name", /^2 × 3 · seed 1 · sleep .* · overrun$/);
    await expectText(shown, "fault", "This case scored 0: took 1.11 s of 1");
    expect([await textOf(shown, "score"), await textOf(shown, "moves")]).toEqual(["0", "0 / 5"]);
  };
  await expectRecorded(page);
  await reload(page);
  await expectRecorded(page);
  await press(page, "Next case");
  await expectText(page, "board-name", "seed 2 · greedy · 35 moves");
  await travel(page, -1);
  await expectRecorded(page);
  expect(await markedRow(page)).toMatch(/^seed 1 · score 0 · overrun · sleep/);
  await expectRecorded(await visit(new URL(page.url()).hash));
});

test("the list has scores and an order, and it and the heading name only what is on show", async () => {
  const page = await visitRun();
  await page.getByLabel("Order").selectOption("worst");
  const rows = await page.locator("#case option").allTextContents();
  expect(rows.map((row) => /score (\S+)/.exec(row)[1])).toEqual([
    "0",
    "0",
    "0",
    "12,155,260",
    "13,333,333",
    "50,000,000",
  ]);
  await press(page, "Previous case");
  await expectText(page, "board-name", "4 × 2 · seed 2 · greedy · 35 moves");
  await enter(page.getByLabel("Seconds"), "30");
  await press(page, "Solve");
  await expectText(page, "solve-status", "Found 15 moves, proved shortest. The best before had 35.");
  await expectText(page, "board-name", /^4 × 2 · seed 2 · found by \w+ · 15 moves$/);
  expect(await markedRow(page)).toBe("");
  await page.locator("#case").selectOption({ label: rows[4] });
  await expectText(page, "board-name", "greedy · 35 moves");
  await press(page, "Next case");
  await expectText(page, "score", "50,000,000");
  await press(page, "Previous case");
  await expectText(page, "board-name", "greedy · 35 moves");
  expect(await textOf(page, "track")).toContain("15 moves");
  expect([await markedRow(page), await textOf(page, "score")]).toEqual([rows[4], "13,333,333"]);

  await paste(page, "D2");
  await expectText(page, "board-name", "4 × 2 · seed 2 · opened answer · invalid");
  expect(await markedRow(page)).toBe("");
  await paste(page, "ab _c");
  await expectText(page, "board-name", /^2 × 2$/);
  await travel(page, -2);
  expect([await markedRow(page), await tilesOn(page)]).toEqual([rows[4], "phzz_prm"]);
});

test("Next case stays under the finger, with the board in view", async () => {
  const page = await visitRun();
  await page.setViewportSize({ width: 390, height: 720 });
  const next = button(page, "Next case");
  const place = await next.boundingBox();
  for (let number = 2; number <= 6; number++) {
    await pressInPlace(page, next);
    await expectText(page, "case-place", `Case ${number} of 6`);
    expect([await next.boundingBox(), await page.evaluate(() => scrollY)]).toEqual([place, 0]);
  }
});

test("Solve searches on every core", async () => {
  const page = await visitRun();
  await page.evaluate(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }));
  await paste(page, LARGE);
  await enter(page.getByLabel("Seconds"), "3");
  await press(page, "Solve");
  await expectText(page, "solve-status", "It searched on 3 threads.");
});

test("the list follows when view starts again with another run", async () => {
  const start = async (...args) => {
    const child = spawn(process.execPath, [SLIDEWISE, "view", ...args]);
    onTestFinished(() => child.kill());
    return [child, String(await once(child.stdout, "data")).trim()];
  };
  const folder = mkdtempSync(join(tmpdir(), "slidewise-run-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [header, ...cases] = readFileSync(RUN, "utf8").trim().split("\n");
  writeFileSync(join(folder, "run.jsonl"), `${[header, ...cases.slice(-2)].join("\n")}\n`);
  const [first, url] = await start(RUN);
  const page = await visit(url);
  first.kill();
  await once(first, "exit");
  await press(page, "Next case");
  await expectText(page, "message", "Is slidewise view still running?");
  await press(page, "Dismiss");
  await start(join(folder, "run.jsonl"), "--port", new URL(url).port);
  await press(page, "Next case");
  await expectText(page, "message", "started again with another file");
  await press(page, "Show it");
  await expectText(page, "case-place", "Case 1 of 2");
  expect(await page.locator("#case option").count()).toBe(2);
});
