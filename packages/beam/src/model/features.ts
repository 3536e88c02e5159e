import type { Feature } from "./feature.ts";
import { blank } from "./features/blank.ts";
import { blocks } from "./features/blocks.ts";
import { crossings } from "./features/crossings.ts";
import { lines } from "./features/lines.ts";
import { neighbours } from "./features/neighbours.ts";
import { parity } from "./features/parity.ts";
import { partners } from "./features/partners.ts";
import { shift } from "./features/shift.ts";

/** The features of both metrics, then those of one. The parameters' order, the kernel's tables and its sums all follow from it. */
export function featuresWith(...ofMetric: Feature[]): Feature[] {
  return [shift, neighbours, partners, lines, blank, parity, crossings, blocks, ...ofMetric];
}
