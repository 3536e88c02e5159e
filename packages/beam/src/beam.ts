import { adapted, type Strategy } from "@slidewise/core";
import { beamFor } from "./search/strategy.ts";
import { slides } from "./slides.ts";
import { tiles } from "./tiles.ts";
import { wideSlides, wideTiles } from "./wide.ts";

/**
 * `beam.solve(board, context)` is a beam search whose evaluation was learned by self-play. A narrow run gives a first
 * answer, and one wide run takes the rest of the budget. It takes both metrics, any goal and sides up to 32, and proves
 * nothing.
 */
export const beam: Strategy = /* @__PURE__ */ adapted(/* @__PURE__ */ beamFor([slides, tiles, wideSlides, wideTiles]), {
  anyBlank: true,
});
