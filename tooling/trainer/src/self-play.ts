import {
  createKernel,
  createMemory,
  Evaluator,
  frameOf,
  layout,
  loadParameters,
  type model,
  Run,
} from "@slidewise/beam/training";
import type { Board, Random } from "@slidewise/core";
import { Gradient, type Sample } from "./gradient.ts";
import { GRADIENT_BYTES } from "./gradient-layout.ts";

/** A game is lost after this many layers that bring it no closer. */
const PATIENCE = 30;
const SEARCH_BYTES = 2 ** 25;
const STORE_BYTES = 2 ** 29;
const SCORE_ONE = layout.WEIGHT_ONE * layout.UNIT_ONE;

/**
 * The share of a node's credit that comes from further on. 1 would credit the winning line alone, which is noisier.
 * A wide beam can wait longer for a node to pay off.
 */
function foresightAt(width: number): number {
  return 1 - 1 / Math.max(10, Math.min(30, width / 24));
}

/** A wide layer costs much to play, so more of it is learned from. */
function samplesPerSignAt(width: number): number {
  return Math.max(6, Math.min(24, Math.floor(width / 32)));
}

interface Layer {
  readonly nodes: number;
  /** The share of the layer that the evaluation gives each node. */
  readonly belief: Float32Array;
  readonly phase: model.Phase;
}

/** Plays boards with the beam, and sums the gradient that would have ranked each layer better. */
export class SelfPlay {
  readonly gradient: Gradient;
  private readonly kernel = createKernel(createMemory(SEARCH_BYTES + GRADIENT_BYTES + STORE_BYTES));
  private readonly parameters: Float32Array;
  private readonly random: Random;

  constructor(parameters: Float32Array, random: Random) {
    this.parameters = parameters;
    this.random = random;
    this.gradient = new Gradient(this.kernel, SEARCH_BYTES);
  }

  /** Call whenever the parameters have changed. */
  refresh(): void {
    loadParameters(this.kernel, this.parameters);
  }

  /** Returns the moves taken. An unsolved game gives undefined and no gradient: learning from one teaches stalling. */
  play(board: Board, width: number): number | undefined {
    const { kernel } = this;
    // A run sizes itself by the bytes it is shown. The rest hold the gradient and a copy of every layer.
    const evaluator = new Evaluator(
      { ...kernel, bytes: kernel.bytes.subarray(0, SEARCH_BYTES) },
      this.parameters,
      frameOf(board),
    );
    const run = new Run(evaluator, 8 * width, this.random(2 ** 32));
    const nodeBytes = kernel.words[layout.NODE_BYTES >> 2];
    const layers: Layer[] = [];
    for (let nodes = SEARCH_BYTES + GRADIENT_BYTES; run.nodeCount && run.stalled < PATIENCE; ) {
      const bytes = run.nodeCount * nodeBytes;
      if (nodes + bytes > kernel.bytes.length) break;
      for (let chunk = 0; chunk < run.chunkCount; chunk++) kernel.expandChunk(chunk);
      const source = kernel.words[layout.NODES >> 2];
      kernel.bytes.copyWithin(nodes, source, source + bytes);
      layers.push({ nodes, belief: this.beliefOf(source, run.nodeCount, nodeBytes), phase: run.phase });
      nodes += bytes;
      const line = run.advance(width << Math.min(3, run.stalled >> 2));
      if (!line) continue;
      this.learn(run, layers, nodeBytes, width);
      return line.length;
    }
    return undefined;
  }

  private beliefOf(nodes: number, count: number, nodeBytes: number): Float32Array {
    const belief = new Float32Array(count);
    let least = Infinity;
    for (let index = 0; index < count; index++) {
      belief[index] = this.kernel.scoreOf(nodes + index * nodeBytes) / SCORE_ONE;
      least = Math.min(least, belief[index]);
    }
    let total = 0;
    for (let index = 0; index < count; index++) {
      belief[index] = Math.exp(least - belief[index]);
      total += belief[index];
    }
    for (let index = 0; index < count; index++) belief[index] /= total;
    return belief;
  }

  /** Credit flows back from the goal: a node deserves its children's credit, mixed with the belief in them. */
  private learn(run: Run, layers: readonly Layer[], nodeBytes: number, width: number): void {
    const { evaluator } = run;
    const [foresight, count] = [foresightAt(width), samplesPerSignAt(width)];
    let credit = new Float32Array(layers[layers.length - 1].belief.length);
    credit[run.winner] = 1;
    for (let depth = layers.length - 1; depth > 0; depth--) {
      const { belief, phase } = layers[depth];
      if (phase !== layers[depth + 1]?.phase) evaluator.bakeUnits(phase);
      this.gradient.addNodes([1, -1].flatMap((sign) => this.sample(layers[depth], nodeBytes, credit, sign, count)));
      if (depth === 1 || phase !== layers[depth - 1].phase) this.gradient.closePhase(evaluator, this.parameters, phase);
      const links = run.history.layer(depth - 1);
      const parents = new Float32Array(layers[depth - 1].belief.length);
      for (let index = 0; index < links.length; index++) {
        parents[links[index] >>> 8] += foresight * credit[index] + (1 - foresight) * belief[index];
      }
      credit = parents;
    }
  }

  /** The cross-entropy's gradient is credit less belief. A few nodes, drawn in proportion, stand for those of one sign. */
  private sample(
    { nodes, belief }: Layer,
    nodeBytes: number,
    credit: Float32Array,
    sign: number,
    count: number,
  ): Sample[] {
    let total = 0;
    for (let index = 0; index < belief.length; index++) total += Math.max(0, sign * (credit[index] - belief[index]));
    if (total < 1e-3) return [];
    const samples: Sample[] = [];
    const share = total / count;
    let passed = (this.random(1024) + 0.5) / 1024;
    for (let index = 0; index < belief.length; index++) {
      passed += Math.max(0, sign * (credit[index] - belief[index])) / share;
      if (passed < 1) continue;
      const draws = Math.floor(passed);
      passed -= draws;
      samples.push({ node: nodes + index * nodeBytes, amount: sign * draws * share });
    }
    return samples;
  }
}
