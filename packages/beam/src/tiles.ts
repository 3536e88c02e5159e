import { TILES_KERNEL } from "./kernel/tiles.generated.ts";
import { cornerPairs } from "./model/features/corner-pairs.ts";
import { goalBlocks } from "./model/features/goal-blocks.ts";
import { occupants } from "./model/features/occupants.ts";
import { tuples } from "./model/features/tuples.ts";
import { stepWindow } from "./model/features/window.ts";
import { featuresWith } from "./model/features.ts";
import type { MetricSettings } from "./search/settings.ts";
import { WEIGHTS_BASE64 } from "./tile-weights.generated.ts";

export const tiles: MetricSettings = {
  metric: "tiles",
  binary: TILES_KERNEL,
  weightsBase64: WEIGHTS_BASE64,
  features: () => featuresWith(stepWindow(), goalBlocks, cornerPairs, tuples, occupants),
  rootHeadings: [0, 2],
  reach: 1,
  tempo: 2.5,
  easyMoves: [33, 39],
  fewestLayers: 9,
  narrowLoss: 0.55,
  margin: 0.6,
  dropsStalledLines: true,
  evaluationPeriod: ({ height, width }) => Math.max(4, Math.round((height * width) / 12)),
  mostChildren: () => 3,
  workPerNode: () => 6,
};
