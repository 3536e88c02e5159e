import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { model } from "@slidewise/beam/training";
import { afterAll, expect, test, vi } from "vitest";
import { readCheckpoint, writeCheckpoint } from "./checkpoint.ts";
import { readWeights, writeWeights } from "./weights-module.ts";

vi.setConfig({ testTimeout: 120_000 });

const folder = mkdtempSync(join(tmpdir(), "slidewise-train-"));
const program = ["../../launcher/src/run.js", "main.ts"].map((path) => fileURLToPath(new URL(path, import.meta.url)));
const out = join(folder, "weights.ts");
const commandFor = (checkpoint, ...options) => [...program, "--checkpoint", checkpoint, "--out", out, ...options];
const train = (...words) => spawnSync(process.execPath, commandFor(...words), { encoding: "utf8" });

afterAll(() => rmSync(folder, { recursive: true }));

test("an interrupted run resumes, and only its end writes weights", async () => {
  const path = join(folder, "run.json");
  const child = spawn(process.execPath, commandFor(path, "--minutes", "0.15", "--width", "16", "--threads", "2"));
  await once(child.stderr, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
  const stopped = readCheckpoint(path);
  expect(stopped.games).toBeGreaterThan(0);
  expect(existsSync(out)).toBe(false);

  expect(train(path)).toMatchObject({ status: 2, stderr: expect.stringContaining("--resume") });
  expect(train(path, "--resume", "--threads", "1").status).toBe(0);
  const finished = readCheckpoint(path);
  expect(finished).toMatchObject({ done: 1, plan: stopped.plan });
  expect(finished.games).toBeGreaterThanOrEqual(stopped.games);
  expect(readWeights(out).parameters[model.DIAL_BIASES]).toBeCloseTo(finished.parameters[model.DIAL_BIASES], 2);
});

test.each([
  ["first.json", writeCheckpoint],
  ["first.ts", writeWeights],
])("a new plan starts from the weights and games in %s, and leaves it alone", (name, write) => {
  const [first, second] = [join(folder, name), join(folder, `after-${name}.json`)];
  const parameters = new Float32Array(model.PARAMETER_COUNT).fill(0.5, 0, 1);
  const plan = { minutes: 1, width: 16, rate: 0.001, seed: 1 };
  write(first, { plan, done: 1, games: 1e6, longestSide: 5, parameters });
  const stored = readFileSync(first, "utf8");
  const stage = ["--minutes", "0.01", "--first-width", "12", "--width", "16", "--rate", "0.000001"];
  expect(train(second, "--from", first, ...stage).status).toBe(0);
  const grown = readCheckpoint(second);
  expect(grown.plan).toMatchObject({ firstWidth: 12, width: 16 });
  expect(grown.games).toBeGreaterThanOrEqual(1e6);
  expect(grown.parameters[0]).toBeCloseTo(0.5, 2);
  expect(readFileSync(first, "utf8") === stored).toBe(true);
});

test.each([
  ["export {};", "not a weights module"],
  ['export const WEIGHTS_BASE64: string = "U1cBAA==";', "is damaged"],
])("the weights module %s is refused", (text, cause) => {
  const path = join(folder, "bad.ts");
  writeFileSync(path, text);
  const result = train(join(folder, "unborn.json"), "--from", path);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test.each([
  ["{", "not JSON"],
  ["[]", "its format is not"],
  ['{ "format": "slidewise-checkpoint", "version": 2 }', "has version 2"],
  ['{ "format": "slidewise-checkpoint", "version": 1, "parameters": [1] }', "parameters"],
])("the checkpoint %s is refused and left alone", (text, cause) => {
  const path = join(folder, "bad.json");
  writeFileSync(path, text);
  expect(train(path, "--resume")).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(readFileSync(path, "utf8")).toBe(text);
});
