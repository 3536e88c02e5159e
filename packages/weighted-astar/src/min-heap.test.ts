import fc from "fast-check";
import { expect, test } from "vitest";
import { MinHeap } from "./min-heap.ts";

test("a heap pops what a sorted list would, with pushes in between", () => {
  const property = fc.property(fc.array(fc.option(fc.integer(), { freq: 3 }), { size: "medium" }), (steps) => {
    const heap = new MinHeap(steps.length);
    const sorted = [];
    for (const value of [...steps, ...steps.map(() => null)]) {
      if (value !== null) {
        heap.push(value);
        sorted.push(value);
        sorted.sort((a, b) => a - b);
      } else if (sorted.length > 0) expect(heap.pop()).toBe(sorted.shift());
    }
    expect(heap.size).toBe(0);
  });
  fc.assert(property, { seed: 1 });
});
