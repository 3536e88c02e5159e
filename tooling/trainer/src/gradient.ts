import {
  BLOCK_DETECTORS,
  bytesOfBase64,
  type Evaluator,
  FEATURE_COUNT,
  forEachOctet,
  INPUT_COUNT,
  type Kernel,
  layout,
  model,
} from "@slidewise/beam/training";
import { KERNEL_BASE64 } from "./gradient.generated.ts";
import {
  BIAS_GRADIENT,
  BLOCK_OUTPUT_GRADIENT,
  FEATURE_GRADIENT,
  OUTPUT_GRADIENT,
  ROW_GRADIENT,
  SAMPLES,
} from "./gradient-layout.ts";

interface GradientKernel {
  addGradient(base: number, sampleCount: number): void;
  foldLinear(base: number, recipeEnd: number): void;
}

export interface Sample {
  /** A node's address. */
  readonly node: number;
  readonly amount: number;
}

const { HIDDEN, RANK } = model;

/** Sums the gradient of nodes' scores, and takes it back from the kernel's tables to the parameters. */
export class Gradient {
  private readonly taken = new Float32Array(model.PARAMETER_COUNT);
  private readonly sums = new Float32Array(model.PARAMETER_COUNT);
  private readonly kernel: GradientKernel;
  private readonly base: number;
  private readonly floats: Float32Array;

  /** `base` is the address of GRADIENT_BYTES of the kernel's memory that the search leaves alone. */
  constructor({ memory }: Kernel, base: number) {
    const module = new WebAssembly.Module(bytesOfBase64(KERNEL_BASE64));
    this.kernel = new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as GradientKernel;
    this.base = base;
    this.floats = new Float32Array(memory.buffer, base);
  }

  /** Adds the gradient of a weighted sum of up to MAX_SAMPLES scores. The units of the nodes' phase must be baked. */
  addNodes(samples: readonly Sample[]): void {
    const words = new Int32Array(this.floats.buffer, this.base + SAMPLES);
    samples.forEach(({ node, amount }, index) => {
      words[2 * index] = node;
      this.floats[(SAMPLES >> 2) + 2 * index + 1] = amount;
    });
    this.kernel.addGradient(this.base, samples.length);
  }

  /** Call after the nodes of each phase. */
  closePhase(evaluator: Evaluator, parameters: Float32Array, phase: model.Phase): void {
    const { sums, floats } = this;
    this.kernel.foldLinear(this.base, evaluator.recipeEnd);
    const features = floats.subarray(FEATURE_GRADIENT >> 2);
    const dials = new Float32Array(model.DIAL_COUNT);
    for (let feature = 1; feature < FEATURE_COUNT; feature++) {
      const amount = features[feature];
      if (amount === 0) continue;
      const factors = model.FACTORS + feature * RANK;
      const mixes = model.MIXES + model.GROUP_OF[feature] * RANK;
      for (let i = 0; i < RANK; i++) {
        sums[factors + i] += amount * phase.dials[mixes + i];
        dials[mixes + i] += amount * parameters[factors + i];
      }
    }
    for (const term of phase.situation.trends)
      dials[model.SLOPES + term[1]] += features[term[0]] * model.SLOPE_GEAR * term[2];
    for (let unit = 0; unit < layout.ALL_UNITS; unit++) {
      dials[model.DETECTOR_BIASES + model.detectorOf(unit)] += floats[(BIAS_GRADIENT >> 2) + unit];
      dials[model.DETECTOR_OUTPUTS + model.detectorOf(unit)] += floats[(OUTPUT_GRADIENT >> 2) + unit];
    }
    for (let cell = 0; cell < evaluator.frame.start.length; cell++) {
      const [rowDials, columnDials] = model.edgeDialsOf(evaluator.frame, cell);
      for (let detector = 0; detector < BLOCK_DETECTORS; detector++) {
        const amount = floats[(BLOCK_OUTPUT_GRADIENT >> 2) + 16 * cell + detector];
        dials[model.DETECTOR_OUTPUTS + detector] += amount;
        dials[rowDials + detector] += amount;
        dials[columnDials + detector] += amount;
      }
    }
    floats.fill(0, BIAS_GRADIENT >> 2, (FEATURE_GRADIENT >> 2) + FEATURE_COUNT);
    this.backThroughDials(parameters, phase, dials);
  }

  /** The sums since the last call. They are overwritten by the next. */
  take(): Float32Array {
    const rows = this.floats.subarray(ROW_GRADIENT >> 2, BIAS_GRADIENT >> 2);
    const embeddings = this.sums.subarray(model.EMBEDDINGS);
    forEachOctet(({ firstTerm, detectors, images, rowBytes }, { terms, codes }) => {
      for (let unit = 0; unit < 8; unit++) {
        let sum = 0;
        for (let image = 0; image < images.length; image++) sum += rows[images[image] + codes[image] * rowBytes + unit];
        for (let term = 0; term < terms.length; term++) embeddings[firstTerm + terms[term] * detectors + unit] += sum;
      }
    });
    rows.fill(0);
    this.taken.set(this.sums);
    this.sums.fill(0);
    return this.taken;
  }

  private backThroughDials(parameters: Float32Array, phase: model.Phase, dials: Float32Array): void {
    const { sums } = this;
    for (let dial = 0; dial < dials.length; dial++) sums[model.DIAL_BIASES + dial] += dials[dial];
    for (let unit = 0; unit < HIDDEN; unit++) {
      const activity = phase.hidden[unit];
      if (activity === 0) continue;
      let amount = 0;
      for (let dial = 0, weight = model.DIAL_WEIGHTS + unit; dial < dials.length; dial++, weight += HIDDEN) {
        sums[weight] += dials[dial] * activity;
        amount += dials[dial] * parameters[weight];
      }
      for (let input = 0; input < INPUT_COUNT; input++) {
        sums[model.HIDDEN_WEIGHTS + unit * INPUT_COUNT + input] += amount * phase.situation.inputs[input];
      }
    }
  }
}
