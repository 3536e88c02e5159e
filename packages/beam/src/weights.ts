// The weights file: "SW", a version byte, then each parameter as a whole number of its section's steps, written as a
// zigzag varint. Nearly all fit one byte, and their small spread compresses well.
import { DIAL_BIASES, DIAL_WEIGHTS, EMBEDDINGS, HIDDEN_WEIGHTS, PARAMETER_COUNT } from "./model.ts";

const HEADER = [0x53, 0x57, 1];

function stepsPerOne(index: number): number {
  if (index < EMBEDDINGS) return 64;
  if (index < HIDDEN_WEIGHTS) return 24;
  if (index < DIAL_WEIGHTS) return 128;
  return index < DIAL_BIASES ? 256 : 1024;
}

export function packWeights(parameters: Float32Array): Uint8Array {
  const bytes = [...HEADER];
  parameters.forEach((value, index) => {
    const steps = Math.round(value * stepsPerOne(index));
    let rest = (steps << 1) ^ (steps >> 31);
    for (; rest > 127; rest >>>= 7) bytes.push(128 | (rest & 127));
    bytes.push(rest);
  });
  return Uint8Array.from(bytes);
}

export function unpackWeights(bytes: Uint8Array): Float32Array {
  if (HEADER.some((byte, at) => bytes[at] !== byte)) throw new Error("these are not Slidewise weights of version 1");
  const parameters = new Float32Array(PARAMETER_COUNT);
  let at = HEADER.length;
  for (let index = 0; index < PARAMETER_COUNT; index++) {
    let zigzag = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      zigzag |= (bytes[at] & 127) << shift;
      more = bytes[at++] > 127;
    }
    parameters[index] = ((zigzag >>> 1) ^ -(zigzag & 1)) / stepsPerOne(index);
  }
  if (at !== bytes.length) throw new Error(`the weights have ${bytes.length} bytes where ${at} are expected`);
  return parameters;
}
