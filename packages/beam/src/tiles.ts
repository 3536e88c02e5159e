import { TILES_KERNEL } from "./kernel/tiles.generated.ts";
import { finale } from "./model/features/finale.ts";
import { motifs } from "./model/features/motifs.ts";
import { quartets } from "./model/features/quartets.ts";
import { tenants } from "./model/features/tenants.ts";
import { stepWindow } from "./model/features/window.ts";
import { featuresWith } from "./model/features.ts";
import type { Game } from "./search/game.ts";
import { WEIGHTS_BASE64 } from "./tile-weights.generated.ts";

export const tiles: Game = {
  metric: "tiles",
  binary: TILES_KERNEL,
  weightsBase64: WEIGHTS_BASE64,
  features: () => featuresWith(stepWindow(), quartets, finale, motifs, tenants),
  rootHeadings: [0, 2],
  reach: 1,
  tempo: 2.5,
  easyMoves: [33, 39],
  fewestLayers: 9,
  narrowLoss: 0.55,
  margin: 0.6,
  dropsStalledLines: true,
  reviewPeriod: ({ height, width }) => Math.max(4, Math.round((height * width) / 12)),
  mostChildren: () => 3,
  workPerNode: () => 6,
};
