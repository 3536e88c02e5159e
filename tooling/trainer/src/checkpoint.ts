import { readFileSync } from "node:fs";
import { model } from "@slidewise/beam/training";
import { replaceFile } from "./replace-file.ts";
import type { Plan } from "./schedule.ts";

const FORMAT = "slidewise-checkpoint";
const VERSION = 1;

export interface Checkpoint {
  readonly plan: Plan;
  /** The share of the plan that is behind, from 0 to 1. */
  done: number;
  games: number;
  longestSide: number;
  readonly parameters: Float32Array;
}

export function writeCheckpoint(path: string, checkpoint: Checkpoint): void {
  const parameters = Array.from(checkpoint.parameters, (value) => Number(value.toPrecision(9)));
  replaceFile(path, `${JSON.stringify({ format: FORMAT, version: VERSION, ...checkpoint, parameters })}\n`);
}

export function readCheckpoint(path: string): Checkpoint {
  const text = readFileSync(path, "utf8").trim();
  const refuse = (why: string): Error => new Error(`${path} ${why}`);
  let stored: Checkpoint & { format?: string; version?: number };
  try {
    stored = JSON.parse(text) ?? {};
  } catch {
    throw refuse("is not a checkpoint: it is not JSON");
  }
  const { format, version, plan, done, games, longestSide, parameters } = stored;
  if (format !== FORMAT) throw refuse(`is not a checkpoint: its format is not "${FORMAT}"`);
  if (version !== VERSION)
    throw refuse(`has version ${JSON.stringify(version)}, and this trainer reads version ${VERSION}`);
  if (!Array.isArray(parameters) || parameters.length !== model.PARAMETER_COUNT) {
    throw refuse(`does not hold the model's ${model.PARAMETER_COUNT} parameters`);
  }
  const planned = [plan?.minutes, plan?.firstWidth ?? 0, plan?.width, plan?.rate, plan?.seed];
  const numbers = [...planned, done, games, longestSide, ...parameters];
  if (!numbers.every(Number.isFinite)) throw refuse("is damaged: a number is missing");
  return { plan, done, games, longestSide, parameters: Float32Array.from(parameters) };
}
