import { accessSync, constants, mkdirSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { EXIT, onFile, UsageError } from "@slidewise/cli-common/errors";
import { type BoardFlags, boardOfSeed, isGoalName } from "@slidewise/cli-common/seeded-board";
import { printable } from "@slidewise/cli-common/terminal";
import { isStage, METRICS } from "@slidewise/core";
import { type Built, buildTables } from "@slidewise/exact/build-tables";
import { PROOF_MEMORY } from "@slidewise/solver/names";
import { SingleBar } from "cli-progress";
import { resourcesHere } from "../solve/here.ts";
import { filesIn, summaryOf } from "./list.ts";
import { folderOf } from "./options.ts";
import { openTableStore } from "./store.ts";

interface BuildFlags extends BoardFlags {
  readonly cache?: string;
  readonly memoryLimit: number;
  readonly threads?: number;
}

export async function buildCommand(flags: BuildFlags): Promise<void> {
  const metrics = flags.metric ? [flags.metric] : METRICS;
  const alphabet = isGoalName(flags.goal ?? "sorted") ? "distinct" : undefined;
  const boards = metrics.map((metric) => boardOfSeed(1, { ...flags, metric, alphabet }));
  if (isStage(boards[0])) throw new UsageError("tables are built ahead only for a whole goal, not for a stage");
  const folder = folderOf(flags.cache);
  onFile("write", folder, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  });
  const store = openTableStore(folder);
  const { pool, memoryBytes } = resourcesHere(boards[0], flags);

  for (const [index, board] of boards.entries()) {
    const subject = `${board.height}x${board.width} in ${metrics[index]}`;
    // A search under the same limit must be able to hold them.
    const steps = buildTables(board, store, { pool, memoryBytes: Math.floor(PROOF_MEMORY * memoryBytes) });
    const { names, wantsMemory } = await withBar(subject, steps, () => store.failure && process.exit(EXIT.badInput));
    const kept = filesIn(folder).filter(({ name }) => names.includes(name));
    const none = wantsMemory ? "no table is worth keeping" : "no tables are needed, or none would help";
    const advice = wantsMemory ? ". A higher --memory-limit allows larger ones" : "";
    console.error(`${subject}: ${names.length > 0 ? `${summaryOf(kept)}, in ${printable(folder)}` : none}${advice}`);
  }
  process.exit(0);
}

async function withBar(subject: string, steps: Generator<number, Built>, onStep: () => void): Promise<Built> {
  const format = `${subject} {bar} {percentage}%, {duration_formatted} gone`;
  // Line wrapping stays on, so that a kill leaves the terminal as it was.
  const bar = new SingleBar({ format, barsize: 24, clearOnComplete: true, linewrap: true, forceRedraw: true });
  bar.start(1, 0);
  try {
    for (;;) {
      const step = steps.next();
      onStep();
      if (step.done) return step.value;
      bar.update(step.value);
      await setImmediate();
    }
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  } finally {
    bar.stop();
  }
}
