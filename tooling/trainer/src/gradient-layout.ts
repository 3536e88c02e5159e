// Where the gradient kernel keeps its float32 sums, counted from a base address. AssemblyScript compiles this too.
import { ALL_UNITS, LINEAR_ENTRIES, ROW_BYTES } from "../../../packages/beam/src/layout.ts";

export const ROW_GRADIENT = 0;
export const BIAS_GRADIENT = ROW_GRADIENT + 4 * ROW_BYTES;
export const OUTPUT_GRADIENT = BIAS_GRADIENT + 4 * ALL_UNITS;
/** By a block's top left cell, then by detector. */
export const BLOCK_OUTPUT_GRADIENT = OUTPUT_GRADIENT + 4 * ALL_UNITS;
export const FEATURE_GRADIENT = BLOCK_OUTPUT_GRADIENT + 4 * 128 * 16;
export const ENTRY_GRADIENT = FEATURE_GRADIENT + 4 * 4096;
/** The nodes to learn from, each an address and an amount; and room to group them by one block's four codes. */
export const MAX_SAMPLES = 64;
export const SAMPLES = ENTRY_GRADIENT + 4 * LINEAR_ENTRIES;
export const GROUPS = SAMPLES + 8 * MAX_SAMPLES;
export const GRADIENT_BYTES = GROUPS + 16 * MAX_SAMPLES;
