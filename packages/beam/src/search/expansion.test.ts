import { startPool } from "@slidewise/conformance/pool";
import { runStrategy, shuffledBoard } from "@slidewise/conformance/tools";
import { createPool, withRules } from "@slidewise/core";
import { afterAll, describe, expect, test, vi } from "vitest";
import { beam } from "../beam.ts";

vi.setConfig({ testTimeout: 120_000 });

const shuffled = shuffledBoard({ height: 7, width: 7, letters: 26, seed: 1 });
const work = 1_000_000;
const absent = createPool([() => {}, () => {}]);
const helped = await startPool(new URL("../beam.ts", import.meta.url), "beam", 3);
afterAll(() => helped.close());

describe.each(["slides", "tiles"])("in %s", (metric) => {
  const board = withRules(shuffled, { metric });
  const alone = runStrategy(beam, board, { work });

  test("neither helpers that never come, nor what earlier boards left in the memory, change anything", () => {
    runStrategy(beam, shuffledBoard({ height: 4, width: 9, letters: 5, seed: 2 }), { work: 100_000, pool: absent });
    expect(runStrategy(beam, board, { work, pool: absent }).solutions).toEqual(alone.solutions);
  });

  test("helpers expand their part of the layers, and the answer is as good", () => {
    const chunks = { all: 0, own: 0 };
    const nap = new Int32Array(new SharedArrayBuffer(4));
    const share = (job, input, task) =>
      helped.share({ ...job, patienceMs: 60_000 }, input, (index, count) => {
        // A slow first thread leaves most of a layer to the others, however busy the machine is.
        if (count > 2) Atomics.wait(nap, 0, 0, 5);
        chunks.own++;
        task(index, count);
      });
    const counting = (...job) => {
      const loop = share(...job);
      const { run } = loop;
      return Object.assign(loop, {
        run(count) {
          chunks.all += count;
          return run(count);
        },
      });
    };
    const { best } = runStrategy(beam, board, { work, pool: { ...helped, share: counting } });
    expect(chunks.own).toBeLessThan(chunks.all / 2);
    // Each thread has its own correction history, so who takes which chunk changes the line.
    expect(best.length).toBeLessThan(alone.solutions[0].length);
    expect(best.length).toBeLessThan(1.1 * alone.best.length);
  });

  test("a helper that takes a chunk and never returns it does not cost the wide run's answer", () => {
    let unfinished = new Int32Array(1);
    const pool = createPool([({ counters }) => (unfinished = counters.subarray(1))]);
    const memory = vi.spyOn(pool, "memory");
    const { share } = pool;
    let wideLayers = 0;
    pool.share = (job, input, task) =>
      share(job, input, (index, count) => {
        if (index === 5 && ++wideLayers === 20) Atomics.add(unfinished, 0, 1);
        task(index, count);
      });
    const { solutions } = runStrategy(beam, board, { work, pool });
    expect(new Set(memory.mock.results.map(({ value }) => value)).size).toBe(2);
    expect(solutions.at(-1).length).toBeLessThan(solutions[0].length);
  });
});
