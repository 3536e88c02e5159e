// Files name the parts of their parameters, so that they still load after a feature is added or dropped.
import { HIDDEN, INPUT_COUNT, type MetricSettings, RANK, shapeOf } from "@slidewise/beam/training";
import { createRandom, METRICS } from "@slidewise/core";
import * as v from "valibot";
import { startingParameters } from "../learning/starting-parameters.ts";

const Size = v.pipe(v.number(), v.integer(), v.minValue(0));
export const Sizes = v.record(v.string(), Size);
export const StoredShape = v.object({
  metric: v.picklist(METRICS),
  rank: Size,
  hidden: Size,
  inputs: Size,
  weights: Sizes,
  embeddings: Sizes,
  phaseWeights: Sizes,
});
export type StoredShape = v.InferOutput<typeof StoredShape>;

export function storedShapeOf(settings: MetricSettings): StoredShape {
  const { weights, embeddings, phaseWeights } = shapeOf(settings);
  return {
    metric: settings.metric,
    rank: RANK,
    hidden: HIDDEN,
    inputs: INPUT_COUNT,
    weights: Object.fromEntries(weights.sizes),
    embeddings: Object.fromEntries(embeddings.sizes),
    phaseWeights: Object.fromEntries(phaseWeights.sizes),
  };
}

/** The five sections of the parameters, each as the sizes of its parts. */
function sectionsOf(shape: StoredShape): [name: string, size: number][][] {
  const scaled = (sizes: Record<string, number>, scale: number): [string, number][] =>
    Object.entries(sizes).map(([name, size]) => [name, size * scale]);
  return [
    scaled(shape.weights, shape.rank),
    scaled(shape.embeddings, 1),
    scaled({ "model.INPUTS": shape.inputs }, shape.hidden),
    scaled(shape.phaseWeights, shape.hidden),
    scaled(shape.phaseWeights, 1),
  ];
}

/** Where each section ends. */
export function sectionEndsOf(shape: StoredShape): number[] {
  let end = 0;
  return sectionsOf(shape).map((parts) => {
    for (const [, size] of parts) end += size;
    return end;
  });
}

/** For each section, its parts by name. */
function partsOf(shape: StoredShape, parameters: Float32Array): Map<string, Float32Array>[] {
  let end = 0;
  return sectionsOf(shape).map((section) => {
    const parts = new Map<string, Float32Array>();
    for (const [name, size] of section) {
      parts.set(name, parameters.subarray(end, end + size));
      end += size;
    }
    return parts;
  });
}

/**
 * Fits stored parameters to a model, part by part. `note` hears of the parts that only one of the two has. Throws for
 * another metric, or a part of another size: that needs a migration, and a reset would lose what it has learned.
 */
export function carryOver(
  stored: StoredShape,
  parameters: Float32Array,
  settings: MetricSettings,
  note: (text: string) => void = console.error,
): Float32Array {
  if (stored.metric !== settings.metric) {
    throw new Error(`the weights are for ${stored.metric}, not ${settings.metric}: give --metric ${stored.metric}`);
  }
  const carried = startingParameters(shapeOf(settings), createRandom(1));
  const sections = partsOf(stored, parameters);
  const added = new Set<string>();
  partsOf(storedShapeOf(settings), carried).forEach((parts, section) => {
    for (const [name, part] of parts) {
      const known = sections[section].get(name);
      if (!known) added.add(name);
      else if (known.length === part.length) part.set(known);
      else throw new Error(`${name} has ${known.length} parameters in the file, and ${part.length} in the model`);
      sections[section].delete(name);
    }
  });
  const dropped = new Set(sections.flatMap((parts) => [...parts.keys()]));
  if (added.size > 0) note(`These parts are not in the file, and start untrained: ${[...added].join(", ")}.`);
  if (dropped.size > 0) note(`The model no longer has these parts of the file: ${[...dropped].join(", ")}.`);
  return carried;
}
