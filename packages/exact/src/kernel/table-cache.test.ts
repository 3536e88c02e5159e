import { expect, test } from "vitest";
import { HEAP } from "./layout.ts";
import { TableCache } from "./table-cache.ts";

const part = (key) => ({ key, bytes: 100, work: 1, isTable: true });
const held = (cache) => [..."abc"].filter((key) => cache.has(part(key))).join("");

function get(cache, key) {
  const steps = cache.get(part(key), function* () {
    yield 0;
  });
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value - HEAP;
  }
}

function cacheOf(keys) {
  const cache = new TableCache();
  for (const key of keys) get(cache, key);
  return cache;
}

test("parts lie on cache lines, and are built once", () => {
  const cache = new TableCache();
  expect([..."abab"].map((key) => get(cache, key))).toEqual([0, 128, 0, 128]);
});

test("a build that is cut off or throws is forgotten, and its place is used again", () => {
  const cache = cacheOf("a");
  function* failing() {
    yield 0;
    throw new RangeError("out of memory");
  }
  expect(() => [...cache.get(part("b"), failing)]).toThrow("out of memory");
  const cutOff = cache.get(part("b"), failing);
  cutOff.next();
  cutOff.return();
  expect([held(cache), get(cache, "c")]).toEqual(["a", 128]);
});

test("it starts afresh only if what is missing does not fit", () => {
  const cache = cacheOf("ab");
  cache.makeRoom([part("b"), part("c")], 16, 400);
  expect(held(cache)).toBe("ab");
  cache.makeRoom([part("b"), part("c")], 17, 400);
  expect(held(cache)).toBe("");
});

test("trimming drops the latest, or everything if the rest went unused", () => {
  const cache = cacheOf("abc");
  cache.trim(256);
  expect(held(cache)).toBe("ab");
  get(cache, "c");
  cache.trim(256);
  expect(held(cache)).toBe("");
});
