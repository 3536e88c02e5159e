import { writeBoardTables } from "../kernel/board-tables.ts";
import type { Frame } from "../kernel/frame.ts";
import type { Kernel } from "../kernel/kernel.ts";
import { EDITION } from "../kernel/layout.ts";
import { readPosition } from "../kernel/node.ts";
import { type Model, type Phase, phaseOf, valuesOf } from "./phase.ts";
import { phaseInputsOf } from "./phase-inputs.ts";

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

  /** The kernel must have the same model loaded. */
  constructor(kernel: Kernel, model: Model, frame: Frame) {
    this.kernel = kernel;
    this.model = model;
    this.frame = frame;
    writeBoardTables(kernel, frame);
  }

  /** For a node, the cells' mean of two distances: to the tile's home, and to the nearest home with its label. */
  distance(node: number): number {
    return this.kernel.stepsLeft(this.kernel.scratch, node) / 2 / this.frame.denseIndices.length;
  }

  /** Bakes the weights that suit nodes like this one. Every node's cost is stale afterwards. */
  adaptTo(node: number): Phase {
    const inputs = phaseInputsOf(this.frame, ...readPosition(this.kernel, this.frame, node), this.distance(node));
    const phase = phaseOf(this.model, inputs);
    this.bake(phase);
    return phase;
  }

  bake(phase: Phase): void {
    const { kernel, model } = this;
    writeFloats(kernel, model.shape.addressOf("model.VALUES"), valuesOf(model, phase));
    writeFloats(kernel, model.shape.addressOf("model.PHASE_WEIGHTS"), phase.phaseWeights);
    kernel.bakePhase();
    kernel.words[EDITION >> 2]++;
  }
}
