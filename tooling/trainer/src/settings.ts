import { type MetricSettings, slides, tiles, wideSlides, wideTiles } from "@slidewise/beam/training";
import type { Metric } from "@slidewise/core";

/** For sides up to 10, and above. The two share their weights. */
export const SETTINGS: Readonly<Record<Metric, readonly [narrow: MetricSettings, wide: MetricSettings]>> = {
  slides: [slides, wideSlides],
  tiles: [tiles, wideTiles],
};

export function settingsOf({ metric }: { readonly metric: Metric }): MetricSettings {
  return SETTINGS[metric][0];
}

/** The file of a metric's shipped weights, from the workspace's root. */
export function shippedWeightsOf({ metric }: { readonly metric: Metric }): string {
  return `packages/beam/src/${metric === "tiles" ? "tile-" : ""}weights.generated.ts`;
}
