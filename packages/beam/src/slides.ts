import { Grid, NARROW_SIDE } from "./kernel/grid.ts";
import { SLIDES_KERNEL } from "./kernel/slides.generated.ts";
import { slideWindow } from "./model/features/window.ts";
import { commonFeatures } from "./model/features.ts";
import type { MetricSettings } from "./search/settings.ts";
import { WEIGHTS_BASE64 } from "./weights.generated.ts";

export const slides: MetricSettings = {
  metric: "slides",
  grid: /* @__PURE__ */ new Grid(NARROW_SIDE),
  binary: SLIDES_KERNEL,
  weightsBase64: WEIGHTS_BASE64,
  features: (grid) => [...commonFeatures(grid), slideWindow(grid)],
  rootHeadings: [0, 1],
  reach: Infinity,
  tempo: 1,
  patience: 32,
  narrowest: 32,
  easyMoves: [11, 11],
  fewestLayers: () => 6,
  distancePower: 0.85,
  narrowLoss: 1.1,
  margin: 1.5,
  mostChildren: ({ width }) => width - 1,
  workPerNode: ({ height, width }) => 2 + (3 * height + width) / 2,
};
