import { beforeEach, expect, test } from "vitest";
import { fromCache, isCached, trimCache } from "./table-cache.ts";

function* twoSteps() {
  yield 1;
  yield 2;
}

function store(...keys) {
  for (const key of keys) expect([...fromCache(key, 10, twoSteps)]).toEqual([1, 2]);
}

beforeEach(() => trimCache(0));

test("a build that was cut off goes on where it stopped, and yields all its work again", () => {
  let starts = 0;
  const make = () => {
    starts++;
    return twoSteps();
  };
  fromCache("a", 10, make).next();
  expect(isCached("a")).toBe(false);
  expect([...fromCache("a", 10, make)]).toEqual([1, 2]);
  expect([isCached("a"), starts]).toEqual([true, 1]);
});

test("the least recently used goes first, unless it is spared", () => {
  store("a", "b", "c", "d", "b");
  trimCache(20, new Set(["a"]));
  expect(["a", "b", "c", "d"].filter(isCached)).toEqual(["a", "b", "d"]);
});

test("what holds on to a dropped item goes with it", () => {
  store("a", "ab", "a/b");
  trimCache(20);
  expect(["a", "ab", "a/b"].filter(isCached)).toEqual(["ab"]);
});

test("a build that throws is forgotten", () => {
  function* failing() {
    yield 5;
    throw new RangeError("out of memory");
  }
  expect(() => [...fromCache("a", 10, failing)]).toThrow("out of memory");
  store("a");
});
