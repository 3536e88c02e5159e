import { createRandom, MAX_SIDE, type Metric } from "@slidewise/core";
import { Candidates, Cut } from "./candidates.ts";
import { GAP_SHIFT, type GatheringState } from "./gathering-state.ts";
import { columnOf, headingOf, PADDED_COUNT, rowOf, STEPS, STRIDE } from "./grid.ts";
import { Terrain } from "./terrain.ts";
import { Tree } from "./tree.ts";
import { TUNINGS, type Tuning } from "./tuning.ts";

/** The most children of any node but the first. */
const ROOM = { tiles: 3, slides: MAX_SIDE - 1 };

/** A child is not stored if it is worse than the best by this many times the last cut's spread. */
const SLACK = 1.5;

/**
 * The fetch cost's terms, in steps of the blank: for each line between a wanted tile and the window, or the core, and more
 * for the straggler, since the blank must get round it again for every step.
 */
const PER_GAP = 4;
const PER_SPILL = 0.2;
const PER_STRAGGLER_GAP = 3;

/** A step is a child scored, a child stored, or a tile moved there and back in the walk. */
const WORK_PER_STEP = 0.42;
const STEPS_PER_SLIDE = 3;
const WORK_PER_LAYER = 15;
const WORK_PER_SURVEYED_CELL = 0.7;

/** Two layers of 28 bytes a child, a tour, and the cut's tables. */
export function bytesPerNode(metric: Metric): number {
  return 2 * ROOM[metric] * 28 + 200;
}

/**
 * A beam search that brings the wanted tiles and the blank into the window, and all other tiles nearer home on
 * the way. A score is what the tiles' places cost, the terrain under the blank, and a fetch cost: the wanted tiles' way to
 * the window and the blank's way to one of them. The fetch cost weighs little until the beam stalls.
 */
export class Gathering {
  /** The blank's cells, once it is done. */
  route?: number[];
  /** The moves since the wanted tiles were last nearer the window than ever. */
  stalled = 0;
  /** The children made so far. */
  nodes = 0;

  private readonly state: GatheringState;
  private readonly tuning: Tuning;
  private readonly terrain: Terrain;
  private readonly tree: Tree;
  private readonly cut: Cut;
  private readonly slides: boolean;
  /** A random number for each cell, and `PADDED_COUNT` further on for each tile. */
  private readonly keys: Int32Array;
  private layer: Candidates;
  private children: Candidates;
  private leastGap: number;
  /** The wanted tile that the blank is sent to fetch, or 0. All nodes of a layer have the same. */
  private straggler = 0;
  private nextStraggler = 0;
  private pressure = 0;
  private lowest = 0;
  private limit = 0;

  constructor(state: GatheringState, metric: Metric, maxWidth: number, seed: number) {
    const random = createRandom(seed);
    this.state = state;
    this.tuning = TUNINGS[metric];
    this.terrain = new Terrain(state);
    this.tree = new Tree(state, maxWidth);
    this.cut = new Cut(maxWidth);
    this.slides = metric === "slides";
    this.keys = new Int32Array(2 * PADDED_COUNT).map(() => random(2 ** 32) | 1);
    [this.layer, this.children] = [0, 1].map(() => new Candidates(ROOM[metric] * maxWidth + 2 * MAX_SIDE));
    this.layer.shortfalls[0] = state.shortfall();
    this.layer.parents[0] = -1;
    this.layer.blanks[0] = state.blank;
    this.cut.size = 1;
    this.leastGap = this.layer.shortfalls[0] >> GAP_SHIFT;
    if (this.leastGap + state.outside[state.blank] === 0) this.route = [];
    else this.terrain.update(20);
  }

  /** Makes one more move in every line of the beam, keeps the best `width`, and returns the work done. */
  step(width: number): number {
    const { state, layer, children, cut, tree, tuning, stalled, nodes } = this;
    this.pressure = tuning.pressure + tuning.impatience * stalled * (1 + stalled / tuning.patience);
    this.straggler = this.nextStraggler;
    this.lowest = this.limit = Infinity;
    children.size = 0;
    tree.walk(layer, cut, this.visit);
    const isSurveyDue = tree.depth % Math.ceil(tuning.surveyEvery * Math.sqrt(state.openCells.length / 400)) === 0;
    if (isSurveyDue) this.terrain.update();
    cut.choose(children, width);
    this.layer = children;
    this.children = layer;
    const gap = children.shortfalls[cut.best] >> GAP_SHIFT;
    this.stalled = gap < this.leastGap ? 0 : stalled + 1;
    this.leastGap = Math.min(this.leastGap, gap);
    const steps = this.nodes - nodes + children.size + tree.walked * (this.slides ? STEPS_PER_SLIDE : 1);
    return WORK_PER_LAYER + WORK_PER_STEP * steps + (isSurveyDue ? WORK_PER_SURVEYED_CELL * state.openCells.length : 0);
  }

  /** The nodes that the next step expands. */
  get width(): number {
    return this.cut.size;
  }

  /** The blank's cells on the way that all nodes share. */
  trunk(): number[] {
    return this.tree.path.slice(1, this.tree.trunk + 1);
  }

  private readonly visit = (node: number, place: number): boolean => {
    if (node === this.cut.best) this.chooseStraggler();
    this.expand(node, place);
    return this.route !== undefined;
  };

  /** The nearest, but under pressure the same one until it is in. */
  private chooseStraggler(): void {
    const { wanted, outside, placeOf, blank } = this.state;
    if (this.stalled > 0 && outside[placeOf[this.straggler]]) return;
    let least = Infinity;
    this.nextStraggler = 0;
    for (const home of wanted) {
      const steps = outside[placeOf[home]] ? this.approach(blank, placeOf[home]) : Infinity;
      if (steps < least) [least, this.nextStraggler] = [steps, home];
    }
  }

  /** The blank's steps to a side of the tile on `padded` from which it can be drawn toward the window. */
  private approach(blank: number, padded: number): number {
    const { outside, open } = this.state;
    const down = rowOf(blank) - rowOf(padded);
    const right = columnOf(blank) - columnOf(padded);
    let least = 2 * STRIDE;
    for (let heading = 0; heading < 4; heading++) {
      const side = padded + STEPS[heading];
      if (!open[side] || outside[side] >= outside[padded]) continue;
      const along = (heading < 2 ? right : down) * (heading & 1 ? -1 : 1);
      const across = Math.abs(heading < 2 ? down : right);
      least = Math.min(least, Math.abs(along - 1) + (across === 0 && along < 0 ? 2 : across));
    }
    return least;
  }

  /** A longer slide is a shorter one and one more tile, so each child costs the same. */
  private expand(node: number, place: number): void {
    const { state, keys, slides, layer, children, straggler, pressure, tree } = this;
    const { homeAt, placeOf, open, outside, costRowOf, costs, shortfalls, blank } = state;
    const { heights } = this.terrain;
    const back = tree.depth > 0 ? headingOf(blank, tree.path[tree.depth - 1]) : -2;
    // Countless nodes differ only in bystanders. Without them, the beam can climb out of a hollow.
    const isNarrow = this.stalled > this.tuning.patience;
    for (let heading = 0; heading < 4; heading++) {
      if (slides ? heading >> 1 === back >> 1 : heading === back) continue;
      const step = STEPS[heading];
      const axis = heading < 2 ? 0 : PADDED_COUNT;
      const sign = heading & 1 ? -1 : 1;
      let line = heading < 2 ? columnOf(blank) : rowOf(blank);
      let base = layer.bases[node];
      let hash = layer.hashes[node];
      let shortfall = layer.shortfalls[node];
      let stragglerAt = placeOf[straggler];
      for (let padded = blank + step; open[padded]; padded += step, line += sign) {
        const home = homeAt[padded];
        const after = costRowOf[axis + home] + line;
        base += costs[after] - costs[after + sign];
        shortfall += shortfalls[after] - shortfalls[after + sign];
        hash = (hash + Math.imul(keys[PADDED_COUNT + home], keys[padded - step] - keys[padded])) | 0;
        if (home === straggler) stragglerAt -= step;
        this.nodes++;

        const gap = shortfall >> GAP_SHIFT;
        if (gap + outside[padded] === 0) {
          this.route = [...tree.path.slice(1, tree.depth + 1), padded];
          return;
        }
        const away = outside[stragglerAt];
        const fetch =
          gap === 0 ? outside[padded] : away && this.approach(padded, stragglerAt) + PER_STRAGGLER_GAP * away;
        const fetchCost = PER_GAP * gap + PER_SPILL * (shortfall - (gap << GAP_SHIFT)) + fetch;
        const score = base + heights[padded] + pressure * fetchCost;
        if (score < this.limit) {
          const child = children.size++;
          children.parents[child] = place;
          children.blanks[child] = padded;
          children.bases[child] = base;
          children.scores[child] = score;
          children.hashes[child] = hash;
          children.marks[child] = isNarrow
            ? Math.imul(keys[padded] + 2 * shortfall, keys[PADDED_COUNT + stragglerAt])
            : hash;
          children.shortfalls[child] = shortfall;
          if (score < this.lowest) {
            this.lowest = score;
            this.limit = score + SLACK * this.cut.spread;
          }
        }
        if (!slides) break;
      }
    }
  }
}
