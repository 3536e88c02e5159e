import { type MetricSettings, slides, tiles, wideSlides, wideTiles } from "@slidewise/beam/training";
import type { Metric } from "@slidewise/core";

/** For sides up to 10, and above. */
export const SETTINGS: Readonly<Record<Metric, readonly [narrow: MetricSettings, wide: MetricSettings]>> = {
  slides: [slides, wideSlides],
  tiles: [tiles, wideTiles],
};

/** Which model: a metric's for sides up to 10, or with `large` for those above. */
export interface Choice {
  readonly metric: Metric;
  readonly large?: boolean;
}

export function settingsOf({ metric, large }: Choice): MetricSettings {
  return SETTINGS[metric][large ? 1 : 0];
}

/** The file of the shipped weights, from the workspace's root. In tiles one serves all sides. */
export function shippedWeightsOf({ metric, large }: Choice): string {
  return `packages/beam/src/${metric === "tiles" ? "tile-" : large ? "wide-" : ""}weights.generated.ts`;
}
