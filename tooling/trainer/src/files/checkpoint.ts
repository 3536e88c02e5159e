import { readFileSync } from "node:fs";
import { METRICS } from "@slidewise/core";
import * as v from "valibot";
import { shapeOf } from "../games.ts";
import type { Plan } from "../learning/schedule.ts";
import { saveFile } from "./save-file.ts";
import { carryOver, StoredShape, sectionEndsOf, storedShapeOf } from "./stored-shape.ts";
import { VERSION_1_SHAPE } from "./version-1.ts";

const FORMAT = "slidewise-checkpoint";
const VERSION = 2;

export interface Checkpoint {
  readonly plan: Plan;
  /** Where the finished weights go. Version 1 does not say. */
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
    seed: Amount,
  }),
  out: v.optional(v.string()),
  done: Amount,
  games: Amount,
  longestSide: Amount,
  shape: v.optional(StoredShape, VERSION_1_SHAPE),
});

export function writeCheckpoint(path: string, { parameters, ...progress }: Checkpoint): void {
  const shape = storedShapeOf(shapeOf(progress.plan.metric));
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
  if (json.version !== 1 && json.version !== VERSION) {
    throw refuse(`has version ${JSON.stringify(json.version)}, and this trainer reads versions 1 and ${VERSION}`);
  }
  const { success, issues, output } = v.safeParse(Stored, json, { abortEarly: true });
  if (!success) throw refuse(`is damaged at ${v.getDotPath(issues[0])}: ${issues[0].message}`);
  const { shape, parameters, ...progress } = output;
  const count = sectionEndsOf(shape).at(-1);
  if (parameters.length !== count) throw refuse(`does not hold the model's ${count} parameters`);
  return { ...progress, parameters: carryOver(shape, Float32Array.from(parameters), shapeOf(progress.plan.metric)) };
}
