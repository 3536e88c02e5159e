// The settings for sides above 10, where a cell takes two bytes. The features that are added have no weights:
// they keep a beam from stalling where the board is larger than its windows and zones can see.
import { MAX_SIDE } from "@slidewise/core";
import { Grid } from "./kernel/grid.ts";
import { FETCH_COST, TRAIL_COST } from "./kernel/layout.ts";
import { SCORE_ONE } from "./kernel/records.ts";
import { potential } from "./model/features/potential.ts";
import { stragglers } from "./model/features/stragglers.ts";
import { trails } from "./model/features/trails.ts";
import type { MetricSettings, RunState } from "./search/settings.ts";
import { slides } from "./slides.ts";
import { tiles } from "./tiles.ts";
import { wideData } from "./wide-data.ts";

const grid = /* @__PURE__ */ new Grid(MAX_SIDE);
/** The distance often stands still for dozens of slides on the way to the goal. */
const PATIENCE = 4;
const NARROWEST = 8;
/** The longer a run, the less sure its end. */
const fewestLayers = (depth: number): number => 9 + depth / 10;

function loaded<Data>(data: Data | undefined): Data {
  if (!data) throw new Error("the file with its data for sides above 10 could not be loaded");
  return data;
}

/** With fewer steps than this left in all, a stall is not about trails, and their cost would keep the blank at home. */
const FEW_STEPS = 40;
const TRAIL_COST_PER_STALL = 2.6;

function chargeTrails(run: RunState, leader: number): void {
  const { frame, kernel } = run.evaluator;
  if (run.history.depth % (frame.height + frame.width) !== 1) return;
  const steps = run.evaluator.distance(leader) * frame.denseIndices.length;
  const cost = steps < FEW_STEPS ? 0 : Math.round(SCORE_ONE * TRAIL_COST_PER_STALL * Math.min(1, run.stall));
  if (cost === kernel.words[TRAIL_COST >> 2]) return;
  kernel.words[TRAIL_COST >> 2] = cost;
  run.rescore();
}

export const wideSlides: MetricSettings = {
  ...slides,
  grid,
  get binary() {
    return loaded(wideData.slidesKernel);
  },
  get weightsBase64() {
    return loaded(wideData.slidesWeights);
  },
  features: (grid) => [...slides.features(grid), trails],
  patience: PATIENCE * slides.patience,
  narrowest: NARROWEST,
  fewestLayers,
  distancePower: 0.6,
  follow: chargeTrails,
  // A tile that moves looks at each of its twins.
  workPerNode: (frame) => slides.workPerNode(frame) + 0.6 * frame.twins[frame.homes[0]].length,
};

const SURVEY_PERIOD = 10;
const SWEEPS = 4;
const FIRST_SWEEPS = 40;
/** Below this mean distance, stragglers draw the blank, and ever more strongly. */
const FETCH_DISTANCE = 3;

function surveyLeader({ history, tracker, evaluator: { kernel } }: RunState, leader: number): void {
  if (history.depth % SURVEY_PERIOD !== 1) return;
  kernel.words[FETCH_COST >> 2] = SCORE_ONE * Math.max(0, 1 - tracker.distance / FETCH_DISTANCE);
  kernel.survey(kernel.scratch, leader, history.depth > 1 ? SWEEPS : FIRST_SWEEPS);
}

export const wideTiles: MetricSettings = {
  ...tiles,
  grid,
  get binary() {
    return loaded(wideData.tilesKernel);
  },
  features: (grid) => [...tiles.features(grid), potential(grid), stragglers(grid)],
  patience: PATIENCE * tiles.patience,
  narrowest: NARROWEST,
  fewestLayers,
  distancePower: 0.75,
  follow: surveyLeader,
  workPerNode: ({ height, width }) => 8 + (height * width) / 100,
};
