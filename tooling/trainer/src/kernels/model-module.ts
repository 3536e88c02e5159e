// Writes `model.generated`: for each feature a namespace that says where its parts begin, and how large they are.
import type { MetricSettings, Region, Shape } from "@slidewise/beam/training";
import { sumsOf } from "./sums.ts";

export function modelModule({ metric, grid }: MetricSettings, shape: Shape, isTracing: boolean): string {
  const namespaces = new Map<string, string[]>();
  const declare = (name: string, value: number): void => {
    const [feature, constant] = name.split(".");
    namespaces.set(feature, [...(namespaces.get(feature) ?? []), `  export const ${constant} = ${value};`]);
  };
  const declareParts = (region: Region, base = 0, scale = 1): void => {
    for (const [name, size] of region.sizes) {
      declare(name, base + scale * (region.starts.get(name) as number));
      declare(`${name}_SIZE`, size);
    }
  };
  for (const region of [shape.values, shape.memory, shape.thread, sumsOf(shape)]) declareParts(region);
  for (const [name, value] of Object.entries(grid))
    declare(`grid.${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`, value);
  declareParts(shape.phaseWeights, shape.addressOf("model.PHASE_WEIGHTS"), 4);
  declareParts(shape.embeddings, shape.addressOf("model.EMBEDDINGS"), 4);
  for (const { name, network } of shape.features) if (network) declare(`${name}.SLOT_COUNT`, network.slots.length);
  return [
    `export const SINGLE_TILES = ${metric === "tiles"};`,
    `export const TRACING = ${isTracing};`,
    ...[...namespaces].flatMap(([feature, lines]) => [`export namespace ${feature} {`, ...lines, "}"]),
  ].join("\n");
}
