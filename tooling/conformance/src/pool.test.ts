import { once } from "node:events";
import { createPool, serialLoop } from "@slidewise/core";
import { afterAll, expect, test, vi } from "vitest";
import { MARKS, marking, RELEASED, STARTED } from "./fixtures/jobs.ts";
import { startPool } from "./start-pool.ts";

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });

const MIB = 2 ** 20;
const start = (threads) => startPool(new URL("./fixtures/jobs.ts", import.meta.url), "strategy", threads);
const pool = await start(2);
afterAll(() => pool.close());

/** This thread's tasks wait until a helper has taken one. */
function share(on, manner, job = marking) {
  const words = new Int32Array(new SharedArrayBuffer(4096));
  const task = (index) => {
    Atomics.wait(words, STARTED, 0);
    Atomics.add(words, MARKS + index, 1);
  };
  return { words, loop: on.share(job, { words, manner }, task) };
}

test("each task of each loop is done once, whichever job ran last", () => {
  const shared = [share(pool, "quick"), share(pool, "quick")];
  for (let round = 0; round < 2000; round++) Array.from(shared[(round >> 8) & 1].loop.run(100));
  const marks = shared.map(({ words }) => [...new Set(words.subarray(MARKS, MARKS + 100))]);
  expect(marks).toEqual([[1024], [976]]);
});

test("without helpers, or with helpers that never come, the tasks run in order", () => {
  for (const loopOf of [serialLoop, (task) => createPool([() => {}]).share(marking, {}, task)]) {
    const seen = [];
    Array.from(loopOf((index, count) => void seen.push(`${index}/${count}`)).run(3));
    expect(seen).toEqual(["0/3", "1/3", "2/3"]);
  }
});

test("leaving a loop stops the helpers' long tasks", () => {
  const { words, loop } = share(pool, "endless");
  for (const hasWorked of loop.run(10)) if (!hasWorked) break;
  const marks = [...words];
  Atomics.wait(words, RELEASED, 0, 30);
  expect([[...words], loop.hasLostHelper]).toEqual([marks, false]);
});

test("a job keeps its own memory until it asks for more", () => {
  const memory = pool.memory(marking, 5 * MIB + 1);
  expect(memory.buffer).toBeInstanceOf(SharedArrayBuffer);
  expect(pool.memory({ ...marking, name: "other" }, 5 * MIB)).not.toBe(memory);
  expect(pool.memory(marking, 5 * MIB + 1)).toBe(memory);
  expect(pool.memory(marking, 10 * MIB).buffer.byteLength).toBe(10 * MIB);
});

test("a lost helper's memory is not lent again until it has let go", async () => {
  const memory = pool.memory(marking, 10 * MIB);
  const { words, loop } = share(pool, "stuck", { ...marking, patienceMs: 30 });
  Array.from(loop.run(10));
  expect(loop.hasLostHelper).toBe(true);
  expect(pool.memory(marking, 10 * MIB).buffer.byteLength).toBe(2 * MIB);
  Atomics.store(words, RELEASED, 1);
  Atomics.notify(words, RELEASED);
  await vi.waitFor(() => expect(pool.memory(marking, 10 * MIB)).toBe(memory), 50_000);
});

test("a helper whose task throws is lost at once, and dies of it", async () => {
  const own = await start(2);
  const death = once(own.helpers[0], "error");
  const { loop } = share(own, "throwing");
  Array.from(loop.run(10));
  expect(loop.hasLostHelper).toBe(true);
  expect((await death)[0].message).toBe("a faulty task");
});
