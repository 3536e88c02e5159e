// Between the kernel's nodes and positions.
import type { Frame, Position } from "./frame.ts";
import { DENSE_COUNT, DENSE_STRIDE, FIRST_DENSE } from "./grid.ts";
import type { Kernel } from "./kernel.ts";
import { NODE_HOMES } from "./records.ts";

/** The last list is copied in whole vectors, so that no write reaches into the next node. */
export function nodeBytesOf({ height, width }: Frame): number {
  return (NODE_HOMES + 2 * height * width + 16 * Math.ceil(((height - 1) * DENSE_STRIDE + width) / 16) + 3) & -4;
}

export function readPosition({ bytes }: Kernel, { height, width }: Frame, node: number): Position {
  const position = new Uint8Array(DENSE_COUNT);
  for (let row = 0, at = node + NODE_HOMES; row < height; row++) {
    for (let column = 0; column < width; column++) position[FIRST_DENSE + row * DENSE_STRIDE + column] = bytes[at++];
  }
  return position;
}

/** Fills in all but the node's cost, heading and repair. The keys must be written. */
export function writePosition(kernel: Kernel, { height, width }: Frame, node: number, position: Position): void {
  for (let row = 0; row < height; row++) {
    const first = FIRST_DENSE + row * DENSE_STRIDE;
    kernel.bytes.set(position.subarray(first, first + width), node + NODE_HOMES + row * width);
  }
  kernel.completeNode(kernel.scratch, node);
}
