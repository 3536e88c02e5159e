import { type MetricSettings, slides, tiles } from "@slidewise/beam/training";
import type { TrainingPlan } from "./learning/schedule.ts";

/** Which of the beam's models is meant. */
export type ModelChoice = Pick<TrainingPlan, "metric">;

export function settingsOf({ metric }: ModelChoice): MetricSettings {
  return { slides, tiles }[metric];
}

/** The file of its shipped weights, from the workspace's root. */
export function shippedWeightsOf({ metric }: ModelChoice): string {
  return `packages/beam/src/${metric === "tiles" ? "tile-" : ""}weights.generated.ts`;
}
