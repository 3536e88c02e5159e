// Writes what the kernel must know of one board: its geometry, its twins, its hash keys and its first node.
import { createRandom } from "@slidewise/core";
import type { Frame } from "./frame.ts";
import type { Kernel } from "./kernel.ts";
import * as L from "./layout.ts";
import { windowEntries } from "./networks.ts";

const LANE = [-1, -2, -3, 1, 2, 3];

export function nodeBytesOf({ start, stride }: Frame): number {
  return 16 * Math.ceil((L.NODE_HOMES + 3 * start.length + stride + 1) / 16);
}

export function chunkBytesOf({ width }: Frame): number {
  return L.CHUNK_HEADER + L.CHUNK_NODES * (width - 1) * L.CHILD_BYTES;
}

export function writeBoardTables(kernel: Kernel, frame: Frame): void {
  const { bytes, words } = kernel;
  const { height, width, stride, cells, rowOf, columnOf } = frame;
  words[L.STRIDE >> 2] = stride;
  words[L.CORNER >> 2] = cells[cells.length - 1];
  words[L.FRAME_BYTES >> 2] = frame.start.length;
  words[L.NODE_BYTES >> 2] = nodeBytesOf(frame);
  words[L.CHUNK_BYTES >> 2] = chunkBytesOf(frame);
  bytes.set(rowOf, L.ROW_OF);
  bytes.set(columnOf, L.COLUMN_OF);
  for (const cell of cells) {
    for (const axis of [0, 1]) {
      const [line, lines, step] = axis ? [rowOf[cell], height, stride] : [columnOf[cell], width, 1];
      const lane = LANE.map((reach) => (line + reach >= 0 && line + reach < lines ? cell + reach * step : 0));
      bytes.set(lane, L.NEIGHBOURS + 16 * cell + 8 * axis);
      const entries = windowEntries(frame, cell, axis);
      words.set([entries.length, ...entries], (L.WINDOWS + (2 * cell + axis) * L.WINDOW_BYTES) >> 2);
    }
  }
  writeTwins(kernel, frame);
  kernel.writeGeometry();
}

function writeTwins({ bytes, words }: Kernel, { stride, homes, twins }: Frame): void {
  const pairs: number[] = [];
  bytes.fill(0, L.FIRST_TWIN, L.NEXT_TWIN);
  for (const home of homes) {
    const later = twins[home].slice(twins[home].indexOf(home) + 1);
    bytes[L.RUN_CLASS_OF + home] = Math.min(4, Math.floor(Math.log2(twins[home].length) * 1.4));
    bytes[L.FIRST_TWIN + home] = twins[home][0];
    bytes[L.NEXT_TWIN + home] = later[0] ?? twins[home][0];
    for (const twin of later) pairs.push(home, twin);
    [1, stride].forEach((step, axis) => {
      const table = axis + (twins[home] === twins[home + step] ? 2 : 0);
      words[(L.REVERSE_TABLE_OF >> 2) + 2 * home + axis] = 2 * (L.REVERSE_TABLES + table * L.TABLE_ENTRIES);
    });
  }
  const listed = pairs.length <= 2 * L.MAX_TWIN_PAIRS ? pairs : [];
  bytes.set(listed, L.TWIN_PAIRS);
  words[L.TWIN_PAIR_COUNT >> 2] = listed.length / 2;
}

/** A position hashes to the sum of label key times cell key, less the goal's sum. Equal labels share a key. */
export function writeKeys({ words }: Kernel, { cells, homes, twins }: Frame, seed: number): void {
  const random = createRandom(seed);
  const labelKeys = words.subarray(L.LABEL_KEYS >> 2, L.CELL_KEYS >> 2).fill(0);
  for (const cell of cells) words[(L.CELL_KEYS >> 2) + cell] = random(2 ** 32);
  for (const home of homes) labelKeys[home] = labelKeys[twins[home][0]] || random(2 ** 32) | 1;
}

export function writeStart({ bytes, words }: Kernel, frame: Frame, node: number): void {
  const { cells, start } = frame;
  const homes = node + L.NODE_HOMES;
  const places = homes + start.length;
  const codes = places + start.length;
  bytes.fill(0, node, node + nodeBytesOf(frame));
  bytes.set(start, homes);
  bytes[places + cells[cells.length - 1]] = L.HOLE;
  for (const cell of cells) {
    const home = start[cell];
    if (home === L.HOLE) {
      bytes[node + L.NODE_BLANK] = cell;
      bytes[codes + cell] = L.HOLE;
      continue;
    }
    bytes[places + home] = cell;
    bytes[codes + cell] = bytes[L.CODE_OF + (home << L.CELL_BITS) + cell];
    const way = words[(L.CELL_KEYS >> 2) + cell] - words[(L.CELL_KEYS >> 2) + home];
    words[(node + L.NODE_HASH) >> 2] += Math.imul(words[(L.LABEL_KEYS >> 2) + home], way);
  }
}
