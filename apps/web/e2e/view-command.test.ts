import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { expectText, press, test, tilesOn, visit } from "./visit.ts";

const SLIDEWISE = fileURLToPath(new URL("../../../tooling/launcher/src/slidewise.js", import.meta.url));

test("slidewise view shows a bench run's cases, on a page bundled from source that can solve", async () => {
  const folder = mkdtempSync(join(tmpdir(), "view-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const run = join(folder, "run.jsonl");
  const bench = ["bench", "--strategy", "greedy", "--seeds", "1-2", "--work", "1000", "--out", run];
  execFileSync(process.execPath, [SLIDEWISE, ...bench], { stdio: "pipe" });
  const view = spawn(process.execPath, [SLIDEWISE, "view", run]);
  onTestFinished(() => void view.kill());

  const page = await visit(String(await once(view.stdout, "data")).trim());
  expect(await tilesOn(page)).toBe("hot_at");
  await press(page, "Next case");
  await expectText(page, "board-name", /4 × 2 · seed 2 · greedy · \d+ moves/);
  await press(page, "Last move");
  await expectText(page, "status", "Solved in");
  await page.getByLabel("Seconds").fill("30");
  await press(page, "Solve");
  await expectText(page, "solve-status", "Found 15 moves, proven optimal");
});
