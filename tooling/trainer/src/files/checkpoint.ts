import { readFileSync } from "node:fs";
import { METRICS } from "@slidewise/core";
import * as v from "valibot";
import type { TrainingPlan } from "../learning/schedule.ts";
import { settingsOf, shippedWeightsOf } from "../settings.ts";
import { migratedShape } from "./migrations.ts";
import { saveFile } from "./save-file.ts";
import { carryOver, sectionEndsOf, storedShapeOf } from "./stored-shape.ts";

const FORMAT = "slidewise-checkpoint";
const VERSION = 3;

export interface Checkpoint {
  readonly plan: TrainingPlan;
  /** Where the finished weights go, if not beside the checkpoint. */
  readonly out?: string;
  /** The share of the plan that is behind, from 0 to 1. */
  done: number;
  games: number;
  longestSide: number;
  /** They fit today's features for the plan's metric. */
  readonly parameters: Float32Array;
}

const Amount = v.pipe(v.number(), v.minValue(0));
const Stored = v.object({
  parameters: v.array(v.number()),
  plan: v.object({
    metric: v.optional(v.picklist(METRICS), "slides"),
    minutes: Amount,
    firstWidth: v.optional(Amount),
    width: Amount,
    rate: Amount,
    average: v.optional(v.boolean()),
    large: v.optional(v.boolean()),
    seed: Amount,
  }),
  out: v.optional(v.string()),
  done: Amount,
  games: Amount,
  longestSide: Amount,
  shape: v.optional(v.unknown()),
});

export function writeCheckpoint(path: string, { parameters, ...progress }: Checkpoint): void {
  const shape = storedShapeOf(settingsOf(progress.plan));
  const numbers = Array.from(parameters, (value) => Number(value.toPrecision(9)));
  saveFile(path, `${JSON.stringify({ format: FORMAT, version: VERSION, ...progress, shape, parameters: numbers })}\n`);
}

export function readCheckpoint(path: string): Checkpoint {
  const text = readFileSync(path, "utf8").trim();
  const refuse = (why: string): Error => new Error(`${path} ${why}`);
  let json: { format?: unknown; version?: unknown };
  try {
    json = JSON.parse(text) ?? {};
  } catch {
    throw refuse("is not a checkpoint: it is not JSON");
  }
  if (json.format !== FORMAT) throw refuse(`is not a checkpoint: its format is not "${FORMAT}"`);
  if (json.version !== 1 && json.version !== 2 && json.version !== VERSION) {
    throw refuse(`has version ${JSON.stringify(json.version)}, and this trainer reads versions 1 to ${VERSION}`);
  }
  const { success, issues, output } = v.safeParse(Stored, json, { abortEarly: true });
  if (!success) throw refuse(`is damaged at ${v.getDotPath(issues[0])}: ${issues[0].message}`);
  const { shape: stored, parameters, out, ...progress } = output;
  const shape = migratedShape(json.version, stored);
  const count = sectionEndsOf(shape).at(-1);
  if (parameters.length !== count) throw refuse(`does not hold the model's ${count} parameters`);
  // Version 2 aimed at the shipped weights unasked, by a relative path. One that was asked for is absolute.
  const isAsked = json.version > 2 || out !== shippedWeightsOf(progress.plan);
  const carried = carryOver(shape, Float32Array.from(parameters), settingsOf(progress.plan));
  return { ...progress, ...(isAsked && { out }), parameters: carried };
}
