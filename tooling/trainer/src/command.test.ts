import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { shapeOf } from "@slidewise/beam/training";
import { afterAll, expect, test, vi } from "vitest";
import { readCheckpoint, writeCheckpoint } from "./files/checkpoint.ts";
import { readWeights, writeWeights } from "./files/weights-module.ts";
import { startingParameters } from "./learning/starting-parameters.ts";
import { settingsOf } from "./settings.ts";

vi.setConfig({ testTimeout: 120_000 });

const folder = mkdtempSync(join(tmpdir(), "slidewise-train-"));
const at = (name) => join(folder, name);
const program = ["../../launcher/src/run.js", "main.ts"].map((path) => fileURLToPath(new URL(path, import.meta.url)));
// Run from the folder, even --ship writes inside it.
const place = { cwd: folder, env: { ...process.env, INIT_CWD: folder }, encoding: "utf8" };
const train = (...words) => spawnSync(process.execPath, [...program, "--threads", "1", ...words], place);
const slides = settingsOf({ metric: "slides" });
const refusal = (cause) => ({ status: 2, stderr: expect.stringContaining(cause) });

afterAll(() => rmSync(folder, { recursive: true }));

test("an interrupted run resumes, and only its end writes weights, where they were first asked for", async () => {
  const plan = ["--checkpoint", "run.json", "--out", "mine.ts", "--minutes", "0.15", "--width", "16"];
  const child = spawn(process.execPath, [...program, ...plan, "--threads", "2"], place);
  await once(child.stderr, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
  const stopped = readCheckpoint(at("run.json"));
  expect(stopped.games).toBeGreaterThan(0);
  expect(existsSync(at("mine.ts"))).toBe(false);

  expect(train(...plan)).toMatchObject(refusal("--resume"));
  expect(train("--checkpoint", "run.json", "--resume").status).toBe(0);
  const finished = readCheckpoint(at("run.json"));
  expect(finished).toMatchObject({ done: 1, plan: stopped.plan });
  expect(finished.games).toBeGreaterThan(stopped.games);
  expect(finished.parameters).not.toEqual(stopped.parameters);
  const [written, learned] = [readWeights(at("mine.ts"), slides), finished].map(({ parameters }) => parameters.at(-1));
  expect(written).toBeCloseTo(learned, 2);
  expect(existsSync(at("packages"))).toBe(false);
});

test("a version 1 checkpoint resumes, and leaves its weights beside it", () => {
  writeFileSync(at("old.json"), gunzipSync(readFileSync(new URL("fixtures/checkpoint-1.json.gz", import.meta.url))));
  expect(train("--checkpoint", "old.json", "--resume").status).toBe(0);
  expect(readWeights(at("old.json.weights.ts"), slides).games).toBeGreaterThan(1234);
});

test.each([
  ["first.json", writeCheckpoint],
  ["first.ts", writeWeights],
])("the shortest plan starts from the weights and games in %s, plays, and leaves that file alone", (name, write) => {
  const parameters = startingParameters(shapeOf(slides), () => 1000).fill(0.5, 0, 1);
  const plan = { metric: "slides", minutes: 1, width: 16, rate: 0.001, seed: 1 };
  write(at(name), { plan, done: 1, games: 1e6, longestSide: 5, parameters });
  const stored = readFileSync(at(name), "utf8");
  const stage = ["--minutes", "0.01", "--first-width", "12", "--width", "16", "--rate", "0.000001", "--average"];
  expect(train("--checkpoint", `after-${name}`, "--out", "grown.ts", "--from", name, ...stage).status).toBe(0);
  const grown = readCheckpoint(at(`after-${name}`));
  expect(grown.plan).toMatchObject({ metric: "slides", firstWidth: 12, width: 16, average: true });
  expect(grown.games).toBeGreaterThan(1e6);
  expect(grown.parameters[0]).toBeCloseTo(0.5, 2);
  expect(readFileSync(at(name), "utf8") === stored).toBe(true);
});

const brief = ["--minutes", "0.01", "--width", "16"];

test("only --ship, or --out, touches the shipped weights, and only those that the run learns", () => {
  const shipped = ["weights", "tile-weights", "wide-weights"].map((name) =>
    at(`packages/beam/src/${name}.generated.ts`),
  );
  const areIntact = () => shipped.map((path) => readFileSync(path, "utf8") === "shipped");
  mkdirSync(at("packages/beam/src"), { recursive: true });
  for (const path of shipped) writeFileSync(path, "shipped");

  expect(train("--checkpoint", "plain.json", ...brief).status).toBe(0);
  expect(readWeights(at("plain.json.weights.ts"), slides).games).toBeGreaterThan(0);
  expect(train("--checkpoint", "wrong.json", "--out", shipped[1])).toMatchObject(refusal("the weights for tiles"));
  expect(train("--checkpoint", "wrong.json", "--out", shipped[0], "--large")).toMatchObject(refusal("above side 10"));
  expect(areIntact()).toEqual([true, true, true]);

  expect(train("--checkpoint", "plain.json", "--resume", "--ship").status).toBe(0);
  expect(areIntact()).toEqual([false, true, true]);
});

test.each(["checkpoint-2-tiles.json", "weights-2-tiles.ts"])("%s is refused for the other metric", (name) => {
  writeFileSync(at(name), gunzipSync(readFileSync(new URL(`fixtures/${name}.gz`, import.meta.url))));
  expect(train("--checkpoint", "unborn.json", "--from", name)).toMatchObject(refusal("give --metric tiles"));
});

test.each([
  ["e.json", "would replace the checkpoint"],
  ["linked/e.json", "would replace the checkpoint"],
  [".", "is a folder"],
  ["plain/weights.ts", "plain"],
])("--out %s is refused before any training", (out, cause) => {
  writeFileSync(at("plain"), "");
  if (!existsSync(at("linked"))) symlinkSync(folder, at("linked"));
  expect(train("--checkpoint", "e.json", "--out", out)).toMatchObject(refusal(cause));
  expect(existsSync(at("e.json"))).toBe(false);
});

test.skipIf(process.platform === "win32")("--out with a pipe is refused, and the pipe stays one", () => {
  spawnSync("mkfifo", [at("pipe")]);
  expect(train("--checkpoint", "piped.json", "--out", "pipe")).toMatchObject(refusal("is a device or a pipe"));
  expect(statSync(at("pipe")).isFIFO()).toBe(true);
});

test.each([
  ["export {};", "not a weights module"],
  ['export const WEIGHTS_BASE64: string = "U1cBAA==";', "is damaged"],
])("the weights module %s is refused", (text, cause) => {
  writeFileSync(at("bad.ts"), text);
  expect(train("--checkpoint", "unborn.json", "--from", "bad.ts")).toMatchObject(refusal(cause));
});

test.each([
  ["{", "not JSON"],
  ["[]", "its format is not"],
  ['{ "format": "slidewise-checkpoint", "version": 4 }', "has version 4"],
  ['{ "format": "slidewise-checkpoint", "version": 1, "parameters": [1, null] }', "parameters.1"],
])("the checkpoint %s is refused and left alone", (text, cause) => {
  writeFileSync(at("bad.json"), text);
  expect(train("--checkpoint", "bad.json", "--resume")).toMatchObject(refusal(cause));
  expect(readFileSync(at("bad.json"), "utf8")).toBe(text);
});
