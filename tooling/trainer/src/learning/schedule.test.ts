import { expect, test } from "vitest";
import { advanceResult, rateAt } from "./schedule.ts";

const plan = { metric: "tiles", minutes: 1, width: 16, rate: 0.001, seed: 1 };

/** The result for one parameter that grows from 0 to 1 with the plan. */
function resultOf(average, ticks) {
  const result = Float32Array.of(99);
  for (let tick = 0; tick < ticks; tick++) {
    advanceResult({ ...plan, average }, result, Float32Array.of((tick + 1) / ticks), [
      tick / ticks,
      (tick + 1) / ticks,
    ]);
  }
  return result[0];
}

test("a plain run ends on its last parameters, at nearly no rate", () => {
  expect(resultOf(undefined, 500)).toBe(1);
  expect(rateAt(plan, 1)).toBeLessThan(plan.rate / 100);
});

test.each([500, 5000])("an averaged run keeps its rate, and over %i ticks weighs each by how late it is", (ticks) => {
  expect(resultOf(true, ticks)).toBeCloseTo(2 / 3, 2);
  expect(rateAt({ ...plan, average: true }, 1)).toBe(plan.rate);
});
