import { writeBoardTables } from "./board-tables.ts";
import type { Frame } from "./frame.ts";
import type { Kernel } from "./kernel.ts";
import * as L from "./layout.ts";
import {
  DETECTOR_BIASES,
  DETECTOR_OUTPUTS,
  detectorOf,
  EMBEDDINGS,
  edgeDialsOf,
  featureValues,
  type Phase,
  phaseOf,
} from "./model.ts";
import { BLOCK_DETECTORS, bakeRows, toUnit } from "./rows.ts";
import { distanceOf, situationOf } from "./situation.ts";

/** Bakes the part of the evaluation that depends on the parameters alone. */
export function loadParameters({ memory }: Kernel, parameters: Float32Array): void {
  bakeRows(memory, parameters.subarray(EMBEDDINGS));
}

/** Keeps a kernel's tables right for one board as its solve goes on. Positions are frames of homes. */
export class Evaluator {
  readonly kernel: Kernel;
  readonly frame: Frame;
  readonly recipeEnd: number;
  private readonly parameters: Float32Array;
  private readonly nearest: Uint8Array;

  /** The kernel must have the same parameters loaded. */
  constructor(kernel: Kernel, parameters: Float32Array, frame: Frame) {
    this.kernel = kernel;
    this.parameters = parameters;
    this.frame = frame;
    this.nearest = kernel.bytes.subarray(L.NEAREST_TWIN);
    writeBoardTables(kernel, frame);
    this.recipeEnd = kernel.writeRecipe(Number(frame.turned));
  }

  distance(position: Uint8Array): number {
    return distanceOf(this.frame, this.nearest, position);
  }

  /** Bakes the weights that suit positions like this one. Every node's cost is stale afterwards. */
  adaptTo(position: Uint8Array): Phase {
    const phase = phaseOf(this.parameters, situationOf(this.frame, this.nearest, position));
    const values = featureValues(this.parameters, phase);
    for (let feature = 0; feature < values.length; feature++) {
      this.kernel.words[(L.FEATURE_VALUES >> 2) + feature] = Math.floor(values[feature] * L.WEIGHT_ONE + 0.5);
    }
    this.kernel.bakeLinear(this.recipeEnd);
    this.bakeUnits(phase);
    return phase;
  }

  bakeUnits({ dials }: Phase): void {
    this.kernel.words[L.WEIGHTS_EDITION >> 2]++;
    const outputs = new Int16Array(this.kernel.memory.buffer, L.OUTPUTS, L.ALL_UNITS);
    for (let unit = 0; unit < L.ALL_UNITS; unit++) {
      this.kernel.bytes[L.BIASES + unit] = toUnit(dials[DETECTOR_BIASES + detectorOf(unit)]);
      outputs[unit] = Math.round(dials[DETECTOR_OUTPUTS + detectorOf(unit)] * L.WEIGHT_ONE);
    }
    const blocks = new Int16Array(this.kernel.memory.buffer, L.BLOCK_OUTPUTS);
    for (let cell = 0; cell < this.frame.start.length; cell++) {
      const [rowDials, columnDials] = edgeDialsOf(this.frame, cell);
      for (let detector = 0; detector < BLOCK_DETECTORS; detector++) {
        const weight = dials[DETECTOR_OUTPUTS + detector] + dials[rowDials + detector] + dials[columnDials + detector];
        blocks[16 * cell + detector] = Math.floor(weight * L.WEIGHT_ONE + 0.5);
      }
    }
  }
}
