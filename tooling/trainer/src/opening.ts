// Where a run starts and where it ends. All that can be wrong with either is found before any training.
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { LONGEST_SIDE } from "@slidewise/beam/training";
import { createRandom, type Metric } from "@slidewise/core";
import { type Checkpoint, readCheckpoint } from "./files/checkpoint.ts";
import { assertWritable } from "./files/save-file.ts";
import { carryOver, storedShapeOf } from "./files/stored-shape.ts";
import { readWeights } from "./files/weights-module.ts";
import { shapeOf } from "./games.ts";
import { FIRST_SIDE } from "./learning/learner.ts";
import type { Plan } from "./learning/schedule.ts";
import { startingParameters } from "./learning/starting-parameters.ts";

const SHIPPED: Readonly<Record<Metric, string>> = {
  slides: "packages/beam/src/weights.generated.ts",
  tiles: "packages/beam/src/tile-weights.generated.ts",
};

export interface Options extends Plan {
  readonly threads: number;
  readonly checkpoint: string;
  readonly out?: string;
  readonly resume?: boolean;
  readonly from?: string;
}

const isModule = (path: string): boolean => path.toLowerCase().endsWith(".ts");

function startingPoint({ from, seed, metric }: Options): Pick<Checkpoint, "games" | "longestSide" | "parameters"> {
  const shape = shapeOf(metric);
  if (!from) return { games: 0, longestSide: FIRST_SIDE, parameters: startingParameters(shape, createRandom(seed)) };
  if (isModule(from)) return { ...readWeights(from, shape), longestSide: LONGEST_SIDE };
  const { games, longestSide, plan, parameters } = readCheckpoint(from);
  return { games, longestSide, parameters: carryOver(storedShapeOf(shapeOf(plan.metric)), parameters, shape) };
}

function resumed({ checkpoint, out }: Options): Checkpoint & { out: string } {
  const stored = readCheckpoint(checkpoint);
  const done = stored.games > 0 ? stored.done : 0;
  // Version 1 does not say where its weights were to go, and a guess must not cost the shipped ones.
  return { ...stored, done, out: out ?? stored.out ?? `${checkpoint}.weights.ts` };
}

function begun(options: Options): Checkpoint & { out: string } {
  const { metric, minutes, firstWidth, width, rate, average, seed, checkpoint, out = SHIPPED[metric] } = options;
  if (existsSync(checkpoint)) {
    throw new Error(`${checkpoint} exists: go on with --resume, or name another file with --checkpoint`);
  }
  return { ...startingPoint(options), plan: { metric, minutes, firstWidth, width, rate, average, seed }, done: 0, out };
}

/** The same for every name of one file, whether or not it exists yet. */
function trueNameOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realpathSync(dirname(resolve(path))), basename(path));
}

export function openingCheckpoint(options: Options): Checkpoint & { out: string } {
  const opening = options.resume ? resumed(options) : begun(options);
  for (const path of [opening.out, options.checkpoint]) assertWritable(path);
  for (const kept of [options.checkpoint, options.from && !isModule(options.from) ? options.from : ""]) {
    if (kept && trueNameOf(kept) === trueNameOf(opening.out)) {
      throw new Error(`the weights would replace the checkpoint ${kept}: name another file with --out`);
    }
  }
  return opening;
}
