import {
  HIDDEN,
  INPUT_COUNT,
  instantiate,
  type Kernel,
  type MetricSettings,
  type Model,
  NARROW_SIDE,
  type Phase,
  RANK,
  SLOPE_GEAR,
} from "@slidewise/beam/training";
import { SLIDES_KERNEL } from "../kernels/slides.generated.ts";
import { sumsOf } from "../kernels/sums.ts";
import { TILES_KERNEL } from "../kernels/tiles.generated.ts";
import { WIDE_SLIDES_KERNEL } from "../kernels/wide-slides.generated.ts";
import { WIDE_TILES_KERNEL } from "../kernels/wide-tiles.generated.ts";

/** The exports of `assembly/gradient`. */
interface GradientKernel {
  scoreOf(scratch: number, node: number): number;
  addNode(scratch: number, node: number, amount: number): void;
  addPeriodicCost(scratch: number, node: number, amount: number): void;
  closePhase(): void;
  foldRows(): void;
}

const BINARIES = { slides: [SLIDES_KERNEL, WIDE_SLIDES_KERNEL], tiles: [TILES_KERNEL, WIDE_TILES_KERNEL] };

/** Sums the gradient of nodes' scores, and takes it back from the kernel's tables to the parameters. */
export class Gradient {
  private readonly model: Model;
  private readonly kernel: GradientKernel;
  private readonly scratch: number;
  private readonly sums: Float32Array;
  private readonly valueSums: Float32Array;
  private readonly phaseSums: Float32Array;
  private readonly embeddingSums: Float32Array;

  /** The search must leave the part of its memory that `sumsOf` names alone. */
  constructor({ memory, scratch }: Kernel, { metric, grid }: MetricSettings, model: Model) {
    const { shape } = model;
    const mirror = sumsOf(shape).starts.get("model.FLOAT_SUMS") as number;
    const sumsFor = (table: string, count: number): Float32Array =>
      new Float32Array(memory.buffer, mirror + shape.addressOf(table), count);
    this.model = model;
    this.kernel = instantiate(
      BINARIES[metric][Number(grid.longestSide > NARROW_SIDE)],
      memory,
    ) as unknown as GradientKernel;
    this.scratch = scratch;
    this.sums = new Float32Array(shape.parameterCount);
    this.valueSums = sumsFor("model.VALUES", shape.values.end);
    this.phaseSums = sumsFor("model.PHASE_WEIGHTS", shape.phaseWeights.end);
    this.embeddingSums = sumsFor("model.EMBEDDINGS", shape.embeddings.end);
  }

  /** For the node at an address, as for `addNode`. Its phase must be baked. */
  scoreOf(node: number): number {
    return this.kernel.scoreOf(this.scratch, node);
  }

  addNode(node: number, amount: number): void {
    this.kernel.addNode(this.scratch, node, amount);
  }

  /** For the part of its descendants' scores that comes from a periodic evaluation of the node. */
  addPeriodicCost(node: number, amount: number): void {
    this.kernel.addPeriodicCost(this.scratch, node, amount);
  }

  /** Call after the nodes of each phase. */
  closePhase(phase: Phase): void {
    const { sums, valueSums, phaseSums } = this;
    const { shape, parameters } = this.model;
    this.kernel.closePhase();
    for (let value = 1; value < valueSums.length; value++) {
      const amount = valueSums[value];
      const weight = shape.weightOf[value];
      for (let i = 0, mix = shape.mixOf[weight]; i < RANK && amount !== 0; i++) {
        sums[weight * RANK + i] += amount * phase.phaseWeights[mix + i];
        phaseSums[mix + i] += amount * parameters[weight * RANK + i];
      }
    }
    phase.trends.forEach(([first, amounts], trend) => {
      let sum = 0;
      for (let index = 0; index < amounts.length; index++) sum += valueSums[first + index] * amounts[index];
      phaseSums[shape.firstSlope + trend] += SLOPE_GEAR * sum;
    });
    this.backThroughPhase(phase);
    valueSums.fill(0);
    phaseSums.fill(0);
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

  private backThroughPhase({ hidden, inputs }: Phase): void {
    const { sums, phaseSums } = this;
    const { shape, parameters } = this.model;
    for (let output = 0; output < phaseSums.length; output++) sums[shape.firstPhaseBias + output] += phaseSums[output];
    for (let unit = 0; unit < HIDDEN; unit++) {
      if (hidden[unit] === 0) continue;
      let amount = 0;
      for (
        let output = 0, weight = shape.firstPhaseWeight + unit;
        output < phaseSums.length;
        output++, weight += HIDDEN
      ) {
        sums[weight] += phaseSums[output] * hidden[unit];
        amount += phaseSums[output] * parameters[weight];
      }
      for (let input = 0; input < INPUT_COUNT; input++) {
        sums[shape.firstHiddenWeight + unit * INPUT_COUNT + input] += amount * inputs.values[input];
      }
    }
  }
}
