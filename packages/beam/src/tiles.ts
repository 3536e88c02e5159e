import { Grid, NARROW_SIDE } from "./kernel/grid.ts";
import { TILES_KERNEL } from "./kernel/tiles.generated.ts";
import { cornerPairs } from "./model/features/corner-pairs.ts";
import { goalBlocks } from "./model/features/goal-blocks.ts";
import { tuples } from "./model/features/tuples.ts";
import { stepWindow } from "./model/features/window.ts";
import { commonFeatures } from "./model/features.ts";
import type { MetricSettings } from "./search/settings.ts";
import { WEIGHTS_BASE64 } from "./tile-weights.generated.ts";

export const tiles: MetricSettings = {
  metric: "tiles",
  grid: /* @__PURE__ */ new Grid(NARROW_SIDE),
  binary: TILES_KERNEL,
  weightsBase64: WEIGHTS_BASE64,
  features: (grid) => [...commonFeatures(grid), stepWindow(grid), goalBlocks(grid), cornerPairs(grid), tuples(grid)],
  rootHeadings: [0, 2],
  reach: 1,
  tempo: 2.5,
  patience: 80,
  narrowest: 32,
  easyMoves: [33, 39],
  fewestLayers: () => 9,
  distancePower: 0.85,
  narrowLoss: 0.55,
  margin: 0.6,
  dropsStalledLines: true,
  evaluationPeriod: ({ height, width }) => Math.max(4, Math.round((height * width) / 12)),
  mostChildren: () => 3,
  workPerNode: () => 8,
};
