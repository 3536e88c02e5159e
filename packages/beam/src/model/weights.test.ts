import { expect, test } from "vitest";
import { slides } from "../slides.ts";
import { Shape } from "./shape.ts";
import { unpackWeights } from "./weights.ts";

const shape = new Shape(slides.features(slides.grid));

/** A file whose first parameters are 1 step, -1 step and 64 steps, and the rest 0. */
function fileOf(version, hash) {
  const header = Buffer.from([0x53, 0x57, version, 0, 0, 0, 0]);
  header.writeUInt32BE(hash, 3);
  const body = [Buffer.from([2, 1, 128, 1]), Buffer.alloc(shape.parameterCount - 3)];
  return Buffer.concat([header.subarray(0, version === 1 ? 3 : 7), ...body]);
}

test.each([1, 2, 3])("version %i loads", (version) => {
  expect([...unpackWeights(shape, fileOf(version, shape.hash)).subarray(0, 4)]).toEqual([1 / 64, -1 / 64, 1, 0]);
});

test("another version, another shape or a wrong length is refused", () => {
  expect(() => unpackWeights(shape, fileOf(4, shape.hash))).toThrow("version 1 to 3");
  expect(() => unpackWeights(shape, fileOf(3, 1))).toThrow("fit other features");
  expect(() => unpackWeights(shape, fileOf(3, shape.hash).subarray(0, -1))).toThrow("cut short");
});

test("the hash tells apart two lists of one size whose parameters mean different things", () => {
  const [first, second, ...rest] = slides.features(slides.grid);
  const swapped = new Shape([second, first, ...rest]);
  expect(swapped.parameterCount).toBe(shape.parameterCount);
  expect(swapped.hash).not.toBe(shape.hash);
});
