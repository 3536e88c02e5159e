import { adapted, type Strategy } from "@slidewise/core";
import { finishedAnswer } from "./search/finished-answer.ts";
import { beamFor } from "./search/strategy.ts";
import { slides } from "./slides.ts";
import { tiles } from "./tiles.ts";
import { wideSlides, wideTiles } from "./wide.ts";

const MODELS = [slides, tiles, wideSlides, wideTiles];

/**
 * `beam.solve(board, context)` is a beam search whose evaluation was learned by self-play. A narrow run gives a first
 * answer, and one wide run takes the rest of the budget. It takes both metrics, any goal and sides up to 32, and proves
 * nothing.
 */
export const beam: Strategy = /* @__PURE__ */ adapted(/* @__PURE__ */ beamFor(MODELS), { anyBlank: true });

/**
 * `beamWith(peel(beam))` is the beam for large boards. Where its first run stalls or is too slow, `finisher` goes on from
 * the closest position that it reached.
 */
export function beamWith(finisher: Strategy): Strategy {
  const search = beamFor(MODELS, (workspace, board) => finishedAnswer(workspace, board, finisher));
  return adapted({ ...search, parameters: undefined }, { anyBlank: true });
}
