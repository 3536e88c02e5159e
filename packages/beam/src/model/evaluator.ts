import { writeBoardTables } from "../kernel/board-tables.ts";
import type { Frame, Position } from "../kernel/frame.ts";
import type { Kernel } from "../kernel/kernel.ts";
import { EDITION, NEAREST_TWIN } from "../kernel/layout.ts";
import { type Model, type Phase, phaseOf, weightsOf } from "./phase.ts";
import { distanceOf, phaseInputsOf } from "./phase-inputs.ts";

function writeFloats({ memory }: Kernel, address: number, values: Float32Array): void {
  new Float32Array(memory.buffer, address).set(values);
}

/** Bakes the part of the evaluation that depends on the parameters alone. */
export function loadModel(kernel: Kernel, { shape, parameters }: Model): void {
  for (const { name, network } of shape.features) {
    if (network) kernel.bytes.set(network.slots.flat(), shape.addressOf(`${name}.SLOTS`));
  }
  const embeddings = parameters.subarray(shape.firstEmbedding, shape.firstHiddenWeight);
  writeFloats(kernel, shape.addressOf("model.EMBEDDINGS"), embeddings);
  kernel.bakeRows();
}

/** Keeps a kernel's tables right for one board as its solve goes on. */
export class Evaluator {
  readonly kernel: Kernel;
  readonly frame: Frame;
  private readonly model: Model;
  private readonly nearest: Uint8Array;

  /** The kernel must have the same model loaded. */
  constructor(kernel: Kernel, model: Model, frame: Frame) {
    this.kernel = kernel;
    this.model = model;
    this.frame = frame;
    this.nearest = kernel.bytes.subarray(NEAREST_TWIN);
    writeBoardTables(kernel, frame);
  }

  distance(position: Position): number {
    return distanceOf(this.frame, this.nearest, position);
  }

  /** Bakes the weights that suit positions like this one. Every node's cost is stale afterwards. */
  adaptTo(position: Position): Phase {
    const phase = phaseOf(this.model, phaseInputsOf(this.frame, this.nearest, position));
    this.bake(phase);
    return phase;
  }

  bake(phase: Phase): void {
    const { kernel, model } = this;
    writeFloats(kernel, model.shape.addressOf("model.VALUES"), weightsOf(model, phase));
    writeFloats(kernel, model.shape.addressOf("model.PHASE_WEIGHTS"), phase.phaseWeights);
    kernel.bakePhase();
    kernel.words[EDITION >> 2]++;
  }
}
