// Writes what the kernel must know of one board: its size, its twins and its hash keys.
import { createRandom } from "@slidewise/core";
import { type Frame, paddedOf } from "./frame.ts";
import type { Kernel } from "./kernel.ts";
import * as L from "./layout.ts";
import { nodeBytesOf } from "./node.ts";

export function writeBoardTables(kernel: Kernel, frame: Frame): void {
  const { bytes, words } = kernel;
  const { height, width, turned, homes, twins } = frame;
  words[L.HEIGHT >> 2] = height;
  words[L.WIDTH >> 2] = width;
  words[L.TURNED >> 2] = Number(turned);
  words[L.NODE_BYTES >> 2] = nodeBytesOf(frame);
  bytes.fill(0, L.FIRST_TWIN, L.NEXT_TWIN);
  const pairs: number[] = [];
  for (const home of homes) {
    const later = twins[home].slice(twins[home].indexOf(home) + 1);
    bytes[L.TWIN_COUNT + home] = twins[home].length;
    bytes[L.FIRST_TWIN + home] = twins[home][0];
    bytes[L.NEXT_TWIN + home] = later[0] ?? twins[home][0];
    for (const twin of later) pairs.push(home, twin);
  }
  const listed = pairs.length <= 2 * L.MAX_TWIN_PAIRS ? pairs : [];
  bytes.set(listed, L.TWIN_PAIRS);
  words[L.TWIN_PAIR_COUNT >> 2] = listed.length / 2;
  kernel.prepareBoard();
}

/** A position hashes to the sum of label key times cell key, less the goal's sum. Equal labels share a key. */
export function writeKeys({ words }: Kernel, { denseIndices, homes, twins }: Frame, seed: number): void {
  const random = createRandom(seed);
  const labelKeys = words.subarray(L.LABEL_KEYS >> 2, L.CELL_KEYS >> 2).fill(0);
  for (const dense of denseIndices) words[(L.CELL_KEYS >> 2) + paddedOf(dense)] = random(2 ** 32);
  for (const home of homes) labelKeys[home] = labelKeys[twins[home][0]] || random(2 ** 32) | 1;
}
