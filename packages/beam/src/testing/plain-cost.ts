// A node's cost in plain typed arrays: the kernel's check in tests, and its rival in the benchmark.
import type { Kernel } from "../kernel.ts";
import * as L from "../layout.ts";

export function plainCost({ memory, bytes, words }: Kernel, node: number): number {
  const shorts = new Int16Array(memory.buffer);
  const units = new Int8Array(memory.buffer);
  const stride = words[L.STRIDE >> 2];
  const homes = node + L.NODE_HOMES;
  const places = homes + words[L.FRAME_BYTES >> 2];
  const codes = places + words[L.FRAME_BYTES >> 2];
  const weight = (table: number, first: number, second: number): number =>
    shorts[L.LINEAR / 2 + table + (first << L.CELL_BITS) + second];
  const add = (a: number, b: number): number => Math.max(-128, Math.min(127, a + b));

  let linear = weight(L.REPAIR_TABLE, 0, bytes[node + L.NODE_REPAIR]);
  let blocks = 0;
  for (let cell = 0; cell <= words[L.CORNER >> 2]; cell++) {
    const tile = bytes[homes + cell];
    linear += weight(L.TILE_TABLE, tile, cell);
    for (let axis = 0; axis < 2 && tile !== L.WALL; axis++) {
      const step = axis ? stride : 1;
      for (let reach = 1; reach <= 3 && bytes[homes + cell + reach * step] !== L.WALL; reach++) {
        linear += weight(
          L.PAIR_TABLES + (2 * reach - 2 + axis) * L.TABLE_ENTRIES,
          tile,
          bytes[homes + cell + reach * step],
        );
      }
      linear += weight(
        words[(L.REVERSE_TABLE_OF >> 2) + 2 * cell + axis] / 2,
        bytes[places + cell],
        bytes[places + cell + step],
      );
    }

    const block = [cell, cell + 1, cell + stride, cell + stride + 1].map((corner) => bytes[codes + corner]);
    if (block.includes(L.HOLE)) continue;
    const [a, b, c, d] = block.map((code, slot) => L.ROWS + slot * L.BLOCK_SLOT_BYTES + code * L.BLOCK_UNITS);
    for (let unit = 0; unit < L.BLOCK_UNITS; unit++) {
      const sum = add(add(units[a + unit], units[b + unit]), add(units[c + unit], units[d + unit]));
      const output = shorts[L.BLOCK_OUTPUTS / 2 + 16 * cell + (unit >> 5) * 8 + (unit & 7)];
      blocks += Math.max(0, add(sum, units[L.BIASES + unit])) * output;
    }
  }
  return linear * L.UNIT_ONE + blocks;
}
