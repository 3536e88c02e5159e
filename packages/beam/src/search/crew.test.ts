import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { runStrategy, shuffledBoard } from "@slidewise/conformance/tools";
import { build } from "rolldown";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { beam } from "../beam.ts";
import { CHUNKS_UNCLAIMED, CHUNKS_UNFINISHED, DESERTED } from "../kernel/layout.ts";

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });

const folder = mkdtempSync(join(tmpdir(), "slidewise-crew-"));
const helperScript = join(folder, "helper.mjs");
const board = shuffledBoard({ height: 8, width: 8, letters: 26, seed: 1 });

beforeAll(async () => {
  const input = join(folder, "helper.js");
  const source = JSON.stringify(fileURLToPath(new URL("../beam.ts", import.meta.url)));
  writeFileSync(
    input,
    `import { parentPort, workerData } from "node:worker_threads";
     import { beam } from ${source};
     parentPort.postMessage("ready");
     beam.assist(workerData);`,
  );
  await build({ input, platform: "node", output: { file: helperScript } });
});
afterAll(() => rmSync(folder, { recursive: true }));

function teamOf(size) {
  return { index: 0, size, memory: new WebAssembly.Memory({ initial: 1024, maximum: 1024, shared: true }) };
}

/** The beam with a team, calling `onHeartbeat` between its steps. */
function withTeam(team, onHeartbeat = () => {}) {
  return {
    *solve(position, context) {
      for (const step of beam.solve(position, { ...context, team })) {
        if (!step) onHeartbeat();
        yield step;
      }
      return { lowerBound: 0 };
    },
  };
}

test("helpers that never come change nothing", () => {
  const alone = runStrategy(beam, board, { work: 1_000_000 });
  expect(runStrategy(withTeam(teamOf(3)), board, { work: 1_000_000 }).solutions).toEqual(alone.solutions);
});

test("helpers finish the layers that the first thread leaves, and the answer is as good", async () => {
  const team = teamOf(3);
  const words = new Int32Array(team.memory.buffer);
  const helpers = [1, 2].map((index) => new Worker(helperScript, { workerData: { ...team, index } }));
  const leaveLayerToHelpers = () => {
    Atomics.notify(words, CHUNKS_UNCLAIMED / 4);
    for (let waits = 0; Atomics.load(words, CHUNKS_UNFINISHED / 4) > 0 && waits < 3000; waits++) {
      Atomics.wait(words, DESERTED / 4, 0, 10);
    }
    expect(Atomics.load(words, CHUNKS_UNFINISHED / 4)).toBe(0);
  };
  await Promise.all(helpers.map((helper) => once(helper, "message")));
  const shared = runStrategy(withTeam(team, leaveLayerToHelpers), board, { work: 2_000_000 });
  await Promise.all(helpers.map((helper) => helper.terminate()));
  // Each thread has corrections of its own, so who takes which chunk changes the line.
  const alone = runStrategy(beam, board, { work: 2_000_000 });
  expect(words[DESERTED / 4]).toBe(0);
  expect(shared.best.length).toBeLessThan((alone.solutions[0].length + alone.best.length) / 2);
});

test("a helper that takes a chunk and never returns it does not cost the wide run's answer", () => {
  const team = teamOf(2);
  const words = new Int32Array(team.memory.buffer);
  let heartbeats = 0;
  const loseChunk = () => ++heartbeats === 8 && Atomics.add(words, CHUNKS_UNFINISHED / 4, 1);
  const { solutions } = runStrategy(withTeam(team, loseChunk), board, { work: 2_000_000 });
  expect(words[DESERTED / 4]).toBe(1);
  expect(solutions.at(-1).length).toBeLessThan(solutions[0].length);
});
