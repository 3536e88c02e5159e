// Writes `model.generated`: for each feature a namespace that says where its parts begin, and how large they are.
import type { Region, Shape } from "@slidewise/beam/training";
import type { Metric } from "@slidewise/core";
import { sumsOf } from "./sums.ts";

export function modelModule(metric: Metric, shape: Shape, isTracing: boolean): string {
  const namespaces = new Map<string, string[]>();
  const declare = (name: string, value: number): void => {
    const [feature, constant] = name.split(".");
    namespaces.set(feature, [...(namespaces.get(feature) ?? []), `  export const ${constant} = ${value};`]);
  };
  const declareParts = (region: Region, base = 0, scale = 1): void => {
    for (const [name, size] of region.parts) {
      declare(name, base + scale * (region.starts.get(name) as number));
      declare(`${name}_SIZE`, size);
    }
  };
  for (const region of [shape.weights, shape.memory, shape.thread, sumsOf(shape)]) declareParts(region);
  declareParts(shape.phaseWeights, shape.addressOf("model.PHASE_WEIGHTS"), 4);
  declareParts(shape.embeddings, shape.addressOf("model.EMBEDDINGS"), 4);
  for (const { name, network } of shape.features) if (network) declare(`${name}.SLOT_COUNT`, network.slots.length);
  return [
    `export const SINGLE_TILES = ${metric === "tiles"};`,
    `export const TRACING = ${isTracing};`,
    ...[...namespaces].flatMap(([feature, lines]) => [`export namespace ${feature} {`, ...lines, "}"]),
  ].join("\n");
}
