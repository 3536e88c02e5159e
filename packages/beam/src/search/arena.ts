// Shares a stretch of the kernel's memory among the lists of one run.
import type { Kernel } from "../kernel/kernel.ts";
import * as L from "../kernel/layout.ts";
import { CHILD_BYTES, CHUNK_HEADER, CHUNK_NODES } from "../kernel/records.ts";

const LINKS_PER_NODE = 16;
/** The most that the visited positions take, and likewise the exact end. */
const TABLE_BYTES_PER_NODE = 32;
/** For the least table of visited positions, and the lists' rounding. */
const SPARE_BYTES = 2 ** 20;

export type Stretch = readonly [start: number, end: number];

export interface Arena {
  /** The greatest width that fits. */
  readonly capacity: number;
  /** Room for the table of the exact end. Its length is a power of two. */
  readonly ending: Int32Array;
  /** What is left, for the history. */
  readonly links: Int32Array;
}

/** Sets the registers of a run, for as much of `wantedWidth` as fits. */
export function allotArena({ words }: Kernel, [start, end]: Stretch, wantedWidth: number, children: number): Arena {
  const nodeBytes = words[L.NODE_BYTES >> 2];
  const chunkBytes = CHUNK_HEADER + CHUNK_NODES * children * CHILD_BYTES;
  const bytesPerNode =
    2 * nodeBytes + CHILD_BYTES + chunkBytes / CHUNK_NODES + 4 * LINKS_PER_NODE + 2 * TABLE_BYTES_PER_NODE;
  const fitting = Math.floor(((end - start - SPARE_BYTES) / bytesPerNode) * (8 / 9));
  const capacity = Math.min(Math.ceil(wantedWidth), fitting);
  const chunks = Math.ceil((capacity * 9) / 8 / CHUNK_NODES);
  const visitedBits = Math.max(16, Math.min(22, Math.ceil(Math.log2(capacity * 4))));
  let free = start;
  const allot = (register: number, bytes: number): void => {
    words[register >> 2] = free;
    free += bytes;
  };
  allot(L.VISITED, 4 << visitedBits);
  words.fill(0, start >> 2, free >> 2);
  allot(L.PARENTS, chunks * CHUNK_NODES * nodeBytes);
  allot(L.NODES, chunks * CHUNK_NODES * nodeBytes);
  allot(L.SURVIVORS, chunks * CHUNK_NODES * CHILD_BYTES);
  allot(L.CHUNKS, chunks * chunkBytes);
  words[L.CHUNK_BYTES >> 2] = chunkBytes;
  words[L.VISITED_SHIFT >> 2] = 32 - visitedBits;
  const links = (free >> 2) + 2 ** visitedBits;
  return { capacity, ending: words.subarray(free >> 2, links), links: words.subarray(links, end >> 2) };
}
