// Writes what the kernel must know of one board: its size, its twins and its hash keys.
import { createRandom } from "@slidewise/core";
import type { Frame } from "./frame.ts";
import type { Kernel } from "./kernel.ts";
import * as L from "./layout.ts";

export function writeBoardTables(kernel: Kernel, frame: Frame): void {
  const { bytes, shorts, words } = kernel;
  const { height, width, turned, homes, twins } = frame;
  words[L.HEIGHT >> 2] = height;
  words[L.WIDTH >> 2] = width;
  words[L.TURNED >> 2] = Number(turned);
  words[L.BLANK_HOME >> 2] = frame.blankHome;
  bytes.fill(0, L.TWIN_COUNT, L.TWIN_PAIRS);
  const pairs: number[] = [];
  let labels = 0;
  for (const home of homes) {
    const [first] = twins[home];
    const later = twins[home].slice(twins[home].indexOf(home) + 1);
    bytes[L.LABEL_NUMBER + home] = home === first ? ++labels : bytes[L.LABEL_NUMBER + first];
    shorts[(L.TWIN_COUNT >> 1) + home] = twins[home].length;
    shorts[(L.FIRST_TWIN >> 1) + home] = first;
    shorts[(L.NEXT_TWIN >> 1) + home] = later[0] ?? first;
    if (pairs.length <= 2 * L.MAX_TWIN_PAIRS) for (const twin of later) pairs.push(home, twin);
  }
  const listed = pairs.length <= 2 * L.MAX_TWIN_PAIRS ? pairs : [];
  shorts.set(listed, L.TWIN_PAIRS >> 1);
  words[L.TWIN_PAIR_COUNT >> 2] = listed.length / 2;
  words[L.LABEL_COUNT >> 2] = labels < Math.min(homes.length, L.MOST_LABELS) ? labels : 0;
  kernel.prepareBoard();
}

/** A position hashes to the sum of label key times cell key, less the goal's sum. Equal labels share a key. */
export function writeKeys({ words }: Kernel, { grid, denseIndices, homes, twins }: Frame, seed: number): void {
  const random = createRandom(seed);
  const labelKeys = words.subarray(L.LABEL_KEYS >> 2, L.CELL_KEYS >> 2).fill(0);
  for (const dense of denseIndices) words[(L.CELL_KEYS >> 2) + grid.paddedOf(dense)] = random(2 ** 32);
  for (const home of homes) labelKeys[home] = labelKeys[twins[home][0]] || random(2 ** 32) | 1;
}
