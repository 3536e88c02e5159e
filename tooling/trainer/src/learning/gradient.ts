import {
  forEachTrend,
  HIDDEN,
  INPUT_COUNT,
  instantiate,
  type Kernel,
  type Model,
  type Phase,
  RANK,
} from "@slidewise/beam/training";
import type { Metric } from "@slidewise/core";
import { SLIDES_KERNEL } from "../kernels/slides.generated.ts";
import { sumsOf } from "../kernels/sums.ts";
import { TILES_KERNEL } from "../kernels/tiles.generated.ts";

/** The exports of `assembly/gradient`. */
interface GradientKernel {
  scoreOf(workbench: number, node: number): number;
  addNode(workbench: number, node: number, amount: number): void;
  addReview(workbench: number, node: number, amount: number): void;
  closePhase(): void;
  foldRows(): void;
}

/** Sums the gradient of nodes' scores, and takes it back from the kernel's tables to the parameters. */
export class Gradient {
  private readonly model: Model;
  private readonly kernel: GradientKernel;
  private readonly workbench: number;
  private readonly sums: Float32Array;
  private readonly weightSums: Float32Array;
  private readonly dialSums: Float32Array;
  private readonly embeddingSums: Float32Array;

  /** The search must leave the part of its memory that `sumsOf` names alone. */
  constructor({ memory, workbench }: Kernel, metric: Metric, model: Model) {
    const { shape } = model;
    const mirror = sumsOf(shape).starts.get("model.FLOAT_SUMS") as number;
    const sumsFor = (table: string, count: number): Float32Array =>
      new Float32Array(memory.buffer, mirror + shape.addressOf(table), count);
    this.model = model;
    this.kernel = instantiate(metric === "tiles" ? TILES_KERNEL : SLIDES_KERNEL, memory) as unknown as GradientKernel;
    this.workbench = workbench;
    this.sums = new Float32Array(shape.parameterCount);
    this.weightSums = sumsFor("model.VALUES", shape.weights.end);
    this.dialSums = sumsFor("model.DIALS", shape.dials.end);
    this.embeddingSums = sumsFor("model.EMBEDDINGS", shape.embeddings.end);
  }

  /** For the node at an address, as for `addNode`. Its phase must be baked. */
  scoreOf(node: number): number {
    return this.kernel.scoreOf(this.workbench, node);
  }

  addNode(node: number, amount: number): void {
    this.kernel.addNode(this.workbench, node, amount);
  }

  /** For the part of its descendants' scores that comes from a review of the node. */
  addReview(node: number, amount: number): void {
    this.kernel.addReview(this.workbench, node, amount);
  }

  /** Call after the nodes of each phase. */
  closePhase(phase: Phase): void {
    const { sums, weightSums, dialSums } = this;
    const { shape, parameters } = this.model;
    this.kernel.closePhase();
    for (let weight = 1; weight < weightSums.length; weight++) {
      const amount = weightSums[weight];
      for (let i = 0, mix = shape.mixOf[weight]; i < RANK && amount !== 0; i++) {
        sums[weight * RANK + i] += amount * phase.dials[mix + i];
        dialSums[mix + i] += amount * parameters[weight * RANK + i];
      }
    }
    forEachTrend(shape, phase.situation, (first, dial, amounts) => {
      for (let index = 0; index < amounts.length; index++) dialSums[dial] += weightSums[first + index] * amounts[index];
    });
    this.backThroughDials(phase);
    weightSums.fill(0);
    dialSums.fill(0);
  }

  /** The sums since the last call. */
  take(): Float32Array {
    this.kernel.foldRows();
    const taken = this.sums.slice();
    taken.set(this.embeddingSums, this.model.shape.firstEmbedding);
    this.embeddingSums.fill(0);
    this.sums.fill(0);
    return taken;
  }

  private backThroughDials({ hidden, situation }: Phase): void {
    const { sums, dialSums } = this;
    const { shape, parameters } = this.model;
    for (let dial = 0; dial < dialSums.length; dial++) sums[shape.firstDialBias + dial] += dialSums[dial];
    for (let unit = 0; unit < HIDDEN; unit++) {
      if (hidden[unit] === 0) continue;
      let amount = 0;
      for (let dial = 0, weight = shape.firstDialWeight + unit; dial < dialSums.length; dial++, weight += HIDDEN) {
        sums[weight] += dialSums[dial] * hidden[unit];
        amount += dialSums[dial] * parameters[weight];
      }
      for (let input = 0; input < INPUT_COUNT; input++) {
        sums[shape.firstHiddenWeight + unit * INPUT_COUNT + input] += amount * situation.inputs[input];
      }
    }
  }
}
