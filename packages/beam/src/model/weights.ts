// The weights file: "SW", a version byte, the shape's hash in four bytes, then each parameter as a whole number of its
// section's steps, written as a zigzag varint. Nearly all fit one byte, and their small spread compresses well.
// Version 1 has no hash, and version 2's is over earlier names of the same parts.

import { DETECTORS, EMBEDDING_STEPS } from "./sizes.ts";

export const MAGIC = 0x5357;
export const WEIGHTS_VERSION = 3;

/** For each section of the parameters, its steps per 1. */
const STEPS: readonly number[] = [64, EMBEDDING_STEPS, 128, 256, 1024];

/** Visits the parameters in a file's order. From version 3 the embeddings go by detector, which compresses better. */
export function forEachStored(
  sectionEnds: readonly number[],
  version: number,
  visit: (index: number, steps: number) => void,
): void {
  sectionEnds.forEach((end, section) => {
    const stride = section === 1 && version > 2 ? DETECTORS : 1;
    for (let first = sectionEnds[section - 1] ?? 0, last = first + stride; first < last; first++) {
      for (let index = first; index < end; index += stride) visit(index, STEPS[section]);
    }
  });
}

interface Expected {
  readonly sectionEnds: readonly number[];
  /** If given, weights of today's version must have it. */
  readonly hash?: number;
}

export function unpackWeights({ sectionEnds, hash }: Expected, bytes: Uint8Array): Float32Array {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const version = bytes.length > 6 && header.getUint16(0) === MAGIC ? bytes[2] : 0;
  if (version < 1 || version > WEIGHTS_VERSION) throw new Error("these are not Slidewise weights of version 1 to 3");
  const parameters = new Float32Array(sectionEnds[STEPS.length - 1]);
  let at = version > 1 ? 7 : 3;
  forEachStored(sectionEnds, version, (index, steps) => {
    let zigzag = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      zigzag |= (bytes[at] & 127) << shift;
      more = bytes[at++] > 127;
    }
    parameters[index] = ((zigzag >>> 1) ^ -(zigzag & 1)) / steps;
  });
  if (at !== bytes.length || (version === WEIGHTS_VERSION && hash !== undefined && hash !== header.getUint32(3))) {
    throw new Error("the weights are cut short or fit other features: see pnpm train --from");
  }
  return parameters;
}
