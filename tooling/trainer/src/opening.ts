// Where a run starts and where it ends. All that can be wrong with either is found before any training.
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { shapeOf } from "@slidewise/beam/training";
import { createRandom, MAX_SIDE, METRICS } from "@slidewise/core";
import { type Checkpoint, readCheckpoint } from "./files/checkpoint.ts";
import { assertWritable } from "./files/save-file.ts";
import { carryOver, storedShapeOf } from "./files/stored-shape.ts";
import { readWeights } from "./files/weights-module.ts";
import { FIRST_SIDE } from "./learning/learner.ts";
import type { TrainingPlan } from "./learning/schedule.ts";
import { startingParameters } from "./learning/starting-parameters.ts";
import { type Choice, settingsOf, shippedWeightsOf } from "./settings.ts";

export interface Options extends TrainingPlan {
  readonly threads: number;
  readonly checkpoint: string;
  readonly out?: string;
  readonly ship?: boolean;
  readonly resume?: boolean;
  readonly from?: string;
}

const isModule = (path: string): boolean => path.toLowerCase().endsWith(".ts");
const nameOf = ({ metric, large }: Choice): string => (large ? `${metric} above side 10` : metric);

function startingPoint(options: Options): Pick<Checkpoint, "games" | "longestSide" | "parameters"> {
  const { from, seed } = options;
  const settings = settingsOf(options);
  if (!from) {
    const parameters = startingParameters(shapeOf(settings), createRandom(seed));
    return { games: 0, longestSide: FIRST_SIDE, parameters };
  }
  if (isModule(from)) return { ...readWeights(from, settings), longestSide: MAX_SIDE };
  const { games, longestSide, plan, parameters } = readCheckpoint(from);
  return { games, longestSide, parameters: carryOver(storedShapeOf(settingsOf(plan)), parameters, settings) };
}

function resumed({ checkpoint }: Options): Checkpoint {
  const stored = readCheckpoint(checkpoint);
  return { ...stored, done: stored.games > 0 ? stored.done : 0 };
}

function begun(options: Options): Checkpoint {
  const { metric, minutes, firstWidth, width, rate, average, large, seed, checkpoint } = options;
  if (existsSync(checkpoint)) {
    throw new Error(`${checkpoint} exists: go on with --resume, or name another file with --checkpoint`);
  }
  return {
    ...startingPoint(options),
    plan: { metric, minutes, firstWidth, width, rate, average, large, seed },
    done: 0,
  };
}

/** The same for every name of one file, whether or not it exists yet. */
function trueNameOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realpathSync(dirname(resolve(path))), basename(path));
}

/** The checkpoint to go on from, and the file for its finished weights. */
export function openRun(options: Options): { checkpoint: Checkpoint; weightsPath: string } {
  const opening = options.resume ? resumed(options) : begun(options);
  const out = options.ship ? resolve(shippedWeightsOf(opening.plan)) : (options.out ?? opening.out);
  const weightsPath = out ?? `${options.checkpoint}.weights.ts`;
  for (const path of [weightsPath, options.checkpoint]) assertWritable(path);
  for (const kept of [options.checkpoint, options.from && !isModule(options.from) ? options.from : ""]) {
    if (kept && trueNameOf(kept) === trueNameOf(weightsPath)) {
      throw new Error(`the weights would replace the checkpoint ${kept}: name another file with --out`);
    }
  }
  for (const choice of METRICS.flatMap((metric) => [{ metric }, { metric, large: true }])) {
    const other = shippedWeightsOf(choice);
    if (
      other !== shippedWeightsOf(opening.plan) &&
      existsSync(other) &&
      trueNameOf(other) === trueNameOf(weightsPath)
    ) {
      throw new Error(`${other} holds the weights for ${nameOf(choice)}, and this run learns ${nameOf(opening.plan)}`);
    }
  }
  return { checkpoint: { ...opening, out }, weightsPath };
}
