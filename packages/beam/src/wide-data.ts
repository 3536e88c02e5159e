import type { Binary } from "./kernel/binary.ts";
import { WIDE_SLIDES_KERNEL } from "./kernel/wide-slides.generated.ts";
import { WIDE_TILES_KERNEL } from "./kernel/wide-tiles.generated.ts";
import { WEIGHTS_BASE64 } from "./wide-weights.generated.ts";

export interface WideData {
  slidesKernel?: Binary;
  tilesKernel?: Binary;
  slidesWeights?: string;
}

/** All the data that only sides above 10 need. A worker's bundle may have it empty, and fill it when such a board comes. */
export const wideData: WideData = {
  slidesKernel: WIDE_SLIDES_KERNEL,
  tilesKernel: WIDE_TILES_KERNEL,
  slidesWeights: WEIGHTS_BASE64,
};
