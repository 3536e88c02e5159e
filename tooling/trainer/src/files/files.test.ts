import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { shapeOf, unpackWeights } from "@slidewise/beam/training";
import { createRandom } from "@slidewise/core";
import { afterAll, expect, test, vi } from "vitest";
import { SETTINGS, settingsOf } from "../settings.ts";
import { readCheckpoint, writeCheckpoint } from "./checkpoint.ts";
import { carryOver, storedShapeOf } from "./stored-shape.ts";
import { packWeights, readWeights } from "./weights-module.ts";

const folder = mkdtempSync(join(tmpdir(), "slidewise-files-"));
const slides = settingsOf({ metric: "slides" });
const shape = shapeOf(slides);
afterAll(() => rmSync(folder, { recursive: true }));

/** The release of each version wrote its fixtures, with these parameters. */
const releasedIn = (metric) =>
  Float32Array.from({ length: { slides: 46257, tiles: 160989 }[metric] }, (_, index) => ((index % 7) - 3) / 8);
const released = releasedIn("slides");

/** In tiles they had `occupants` too: the last 490 weights, and the last 8 mixes. */
function keptIn(metric) {
  if (metric === "slides") return released;
  const { firstEmbedding, firstSlope, firstPhaseWeight, firstPhaseBias } = shapeOf(settingsOf({ metric }));
  const kept = [...releasedIn(metric)];
  kept.splice(firstEmbedding, 490 * 8);
  kept.splice(firstPhaseWeight + firstSlope * 32, 8 * 32);
  kept.splice(firstPhaseBias + firstSlope, 8);
  return Float32Array.from(kept);
}
const FIXTURES = [
  ["1", "slides"],
  ["2-slides", "slides"],
  ["2-tiles", "tiles"],
];

function fixture(name) {
  const path = join(folder, name);
  writeFileSync(path, gunzipSync(readFileSync(new URL(`../fixtures/${name}.gz`, import.meta.url))));
  return path;
}

test.each(FIXTURES)("checkpoint-%s opens whole, and is the same once saved as version 3", (name, metric) => {
  const path = fixture(`checkpoint-${name}.json`);
  const checkpoint = readCheckpoint(path);
  const plan = { metric, minutes: 0.02, firstWidth: 12, width: 16, rate: 0.000001, seed: 3 };
  // Those of version 2 were to replace the shipped weights, which nobody had asked for.
  expect(checkpoint).toEqual({ plan, done: 0.5, games: 1234, longestSide: 6, parameters: keptIn(metric) });
  writeCheckpoint(path, checkpoint);
  expect(JSON.parse(readFileSync(path, "utf8"))).toMatchObject({ version: 3, shape: { metric, rank: 8 } });
  expect(readCheckpoint(path)).toEqual(checkpoint);
});

test.each(FIXTURES)("weights-%s open whole, but for a dropped part, which is named", (name, metric) => {
  const note = vi.spyOn(console, "error").mockImplementation(() => {});
  const weights = readWeights(fixture(`weights-${name}.ts`), settingsOf({ metric }));
  expect(weights).toEqual({ games: 1234, parameters: keptIn(metric) });
  expect(note.mock.calls.flat()).toEqual(metric === "tiles" ? [expect.stringMatching(/no longer has.*occupants/)] : []);
  note.mockRestore();
});

test.each(FIXTURES)(
  "the beam loads weights-%s if they have its features, and otherwise names the way",
  (name, metric) => {
    const bytes = Buffer.from(/"([^"]+)";/.exec(readFileSync(fixture(`weights-${name}.ts`), "utf8"))[1], "base64");
    const load = () => unpackWeights(shapeOf(settingsOf({ metric })), bytes);
    if (metric === "slides") expect(load()).toEqual(released);
    else expect(load).toThrow("pnpm train --from");
  },
);

const grownBy = (size) => ({
  ...slides,
  features: (grid) => [{ name: "new", groups: [["GROUP", size]], entries: size }, ...slides.features(grid)],
});

test("a part that is added or dropped is named, and leaves what the others have learned in place", () => {
  const note = vi.fn();
  const carried = carryOver(storedShapeOf(slides), released, grownBy(5), note);
  expect(carryOver(storedShapeOf(grownBy(5)), carried, slides, note)).toEqual(released);
  expect(note.mock.calls.flat()).toEqual([
    expect.stringMatching(/untrained: new.GROUP, new.GROUP_MIX/),
    expect.stringMatching(/no longer has .*: new.GROUP, new.GROUP_MIX/),
  ]);
});

test("a part of another size is refused, not reset", () => {
  const carried = carryOver(storedShapeOf(slides), released, grownBy(5), () => {});
  expect(() => carryOver(storedShapeOf(grownBy(5)), carried, grownBy(6))).toThrow("new.GROUP has 40 parameters");
});

test("packing moves a parameter by at most half of the coarsest step", () => {
  const random = createRandom(1);
  const parameters = Float32Array.from({ length: shape.parameterCount }, () => (random(20_001) - 10_000) / 1000);
  const unpacked = unpackWeights(shape, packWeights(shape, parameters));
  expect(unpacked.every((value, index) => Math.abs(value - parameters[index]) <= 1 / 47)).toBe(true);
});

test.each(Object.values(SETTINGS).flat())(
  "the shipped weights for $metric to side $grid.longestSide fit the features, and lose nothing when packed again",
  (settings) => {
    const own = shapeOf(settings);
    const packed = Buffer.from(settings.weightsBase64, "base64");
    expect(packWeights(own, unpackWeights(own, packed)).equals(packed)).toBe(true);
  },
);
