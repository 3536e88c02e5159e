// Between the kernel's nodes and positions.
import type { Frame, Position } from "./frame.ts";
import type { Kernel } from "./kernel.ts";
import { NEAREST, POSITION } from "./layout.ts";

/** Also gives, by dense index, the nearest home with the label of the tile there. */
export function readPosition(kernel: Kernel, { grid }: Frame, node: number): [position: Position, nearest: Position] {
  const read = (address: number): Position => kernel.shorts.slice(address >> 1, (address >> 1) + grid.denseCount);
  // What is outside the board must read as a wall.
  kernel.bytes.fill(0, POSITION, NEAREST);
  kernel.readNode(kernel.scratch, node);
  return [read(POSITION), read(NEAREST)];
}

/** Fills in all but the node's cost, heading and repair. The keys must be written. */
export function writePosition(kernel: Kernel, node: number, position: Position): void {
  kernel.shorts.set(position, POSITION >> 1);
  kernel.writeNode(kernel.scratch, node);
}
