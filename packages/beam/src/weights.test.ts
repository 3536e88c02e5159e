import { createRandom } from "@slidewise/core";
import { expect, test } from "vitest";
import { bytesOfBase64 } from "./kernel.ts";
import { PARAMETER_COUNT } from "./model.ts";
import { WEIGHTS_BASE64 } from "./weights.generated.ts";
import { packWeights, unpackWeights } from "./weights.ts";

const shipped = bytesOfBase64(WEIGHTS_BASE64);

test("packing moves a parameter by at most half of the coarsest step", () => {
  const random = createRandom(1);
  const parameters = Float32Array.from({ length: PARAMETER_COUNT }, () => (random(20_001) - 10_000) / 1000);
  const errors = unpackWeights(packWeights(parameters)).map((value, index) => Math.abs(value - parameters[index]));
  expect(errors.reduce((a, b) => Math.max(a, b))).toBeLessThan(0.04);
});

test("the shipped weights pack to the same bytes again", () => {
  expect(Buffer.from(packWeights(unpackWeights(shipped))).toString("base64")).toBe(WEIGHTS_BASE64);
});

test("another version, or a wrong length, is refused", () => {
  expect(() => unpackWeights(shipped.with(2, 2))).toThrow("version 1");
  expect(() => unpackWeights(shipped.subarray(0, -1))).toThrow("are expected");
});
