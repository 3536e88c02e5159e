import {
  BeamRun,
  createKernel,
  createMemory,
  drive,
  Evaluator,
  frameOf,
  type Kernel,
  loadModel,
  type MetricSettings,
  type Model,
  type Phase,
  SCORE_ONE,
} from "@slidewise/beam/training";
import { type Board, type Random, timeBudget } from "@slidewise/core";
import { SEARCH_BYTES, sumsOf } from "../kernels/sums.ts";
import { amountsOf, beliefOf, creditParents, forEachSample, sumByParent } from "./credit.ts";
import { Gradient } from "./gradient.ts";

/** After the search and the sums, the memory holds a copy of every layer. */
const MEMORY_BYTES = 2 ** 30;

/** In layers. A wide beam can wait longer for a node to pay off, and one with few children a node far longer. */
function horizonAt(width: number, tempo: number): number {
  return Math.max(10, Math.min(50, width / 24)) * tempo ** 2;
}

/** A wide layer costs much to play, so more of it is learned from. */
function samplesPerSignAt(width: number): number {
  return Math.max(6, Math.min(24, width / 32));
}

/** A gradient reads the whole board, so a large one is learned from only so many layers apart. That bounds the copies too. */
function strideFor({ tiles }: Board, tempo: number): number {
  // Odd, so that both axes have their turn.
  return tiles.length > 100 ? Math.round((tiles.length * tempo) / 150) | 1 : 1;
}

interface PlayedLayer {
  /** The address of its copy, if it is learned from. */
  readonly nodes?: number;
  readonly belief: Float32Array;
  readonly phase: Phase;
  readonly isPeriodic: boolean;
}

/** Plays boards with the beam, and sums the gradient that would have ranked each layer better. */
export class SelfPlay {
  readonly gradient: Gradient;
  private readonly kernel: Kernel;
  readonly settings: MetricSettings;
  private readonly model: Model;
  private readonly random: Random;

  constructor(settings: MetricSettings, model: Model, random: Random) {
    this.kernel = createKernel(settings.binary, createMemory(MEMORY_BYTES));
    this.settings = settings;
    this.model = model;
    this.random = random;
    this.gradient = new Gradient(this.kernel, settings, model);
  }

  /** Call whenever the parameters have changed. */
  refresh(): void {
    loadModel(this.kernel, this.model);
  }

  /** Returns the moves taken. An unsolved game gives undefined and no gradient: learning from one teaches stalling. */
  play(board: Board, width: number): number | undefined {
    const { kernel, settings, model } = this;
    const run = new BeamRun(settings, new Evaluator(kernel, model, frameOf(settings.grid, board)), {
      greatestWidth: 8 * width,
      seed: this.random(2 ** 32),
      stretch: [kernel.arena, SEARCH_BYTES],
    });
    const layers: PlayedLayer[] = [];
    const stride = strideFor(board, settings.tempo);
    let free = sumsOf(model.shape).end;
    const steps = drive(run, {
      budget: timeBudget(Infinity),
      shouldStop: () => run.stall >= 1 || free > MEMORY_BYTES - SEARCH_BYTES,
      width: () => {
        const isCopied = run.isPeriodic || layers.length % stride === 0;
        layers.push(this.keepLayer(run, isCopied ? free : undefined));
        if (isCopied) free += run.nodeAt(run.nodeCount) - run.nodeAt(0);
        return width << Math.min(3, 8 * run.stall);
      },
    });
    for (let step = steps.next(); ; step = steps.next()) {
      if (!step.done) continue;
      if (!step.value.solves) return undefined;
      this.learn(run, layers, width);
      return step.value.moves.length;
    }
  }

  private keepLayer(run: BeamRun, nodes?: number): PlayedLayer {
    if (nodes) this.kernel.bytes.copyWithin(nodes, run.nodeAt(0), run.nodeAt(run.nodeCount));
    const scores = new Float32Array(run.nodeCount);
    for (let index = 0; index < scores.length; index++) {
      scores[index] = this.gradient.scoreOf(run.nodeAt(index)) / SCORE_ONE;
    }
    return { nodes, belief: beliefOf(scores), phase: run.tracker.phase, isPeriodic: run.isPeriodic };
  }

  private learn(run: BeamRun, layers: readonly PlayedLayer[], width: number): void {
    const { gradient } = this;
    const { tempo } = this.settings;
    const nodeBytes = run.nodeAt(1) - run.nodeAt(0);
    const count = Math.ceil(samplesPerSignAt(width) / Math.sqrt(tempo));
    let credit = new Float32Array(layers[layers.length - 1].belief.length);
    credit[run.winner] = 1;
    // A periodic evaluation counts in the scores of the node's descendants up to the next one, so it is owed their amounts.
    let owed: Float32Array = new Float32Array(credit.length);
    for (let depth = layers.length - 1; depth > 0; depth--) {
      const { nodes, belief, phase, isPeriodic } = layers[depth];
      if (phase !== layers[depth + 1]?.phase) run.evaluator.bake(phase);
      if (nodes && isPeriodic) {
        forEachSample(owed, 4 * count, this.random, (index, amount) => {
          gradient.addPeriodicCost(nodes + index * nodeBytes, amount);
        });
        owed.fill(0);
      }
      const amounts = amountsOf(credit, belief, owed);
      if (nodes) {
        forEachSample(amounts, count, this.random, (index, amount) =>
          gradient.addNode(nodes + index * nodeBytes, amount),
        );
      }
      if (depth === 1 || phase !== layers[depth - 1].phase) gradient.closePhase(phase);
      const parents = new Float32Array(layers[depth - 1].belief.length);
      const parentOf = run.history.layer(depth - 1).map((link) => run.history.parentOf(link));
      creditParents(parents, parentOf, credit, belief, horizonAt(width, tempo));
      credit = parents;
      owed = sumByParent(owed, parentOf, parents.length);
    }
  }
}
