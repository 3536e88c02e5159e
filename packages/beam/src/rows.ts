// The networks' rows: for each cell they see and each code, what it adds to their units. Units come in octets of
// eight detectors, and the kernel holds each octet in four mirror images, the window's for both axes as well.
import { clamp } from "./features.ts";
import { BLOCK_UNITS, CODES, ROW_BYTES, ROWS, UNIT_ONE, WALL, WINDOW_UNITS } from "./layout.ts";
import { BLOCK, codeOf, type Offset, SIDE, SIGHT, WINDOW } from "./networks.ts";

const MIRRORS = 4;
export const BLOCK_DETECTORS = BLOCK_UNITS / MIRRORS;
export const WINDOW_DETECTORS = WINDOW_UNITS / MIRRORS;

// A slot has a term for the wall, for each axis of the way home, and for both axes at once.
const FORWARD = 1;
const SIDEWAYS = FORWARD + SIDE;
const BOTH_AXES = SIDEWAYS + SIDE;
const SLOT_TERMS = BOTH_AXES + 25;
export const EMBEDDING_COUNT = SLOT_TERMS * (BLOCK.length * BLOCK_DETECTORS + WINDOW.length * WINDOW_DETECTORS);

export interface Octet {
  /** Where the terms that it sums start among the embeddings. */
  readonly terms: readonly number[];
  /** Its copies in the kernel's rows, counted in octets. */
  readonly images: readonly number[];
}

interface Sight {
  readonly terms: readonly number[];
  /** The code that shows this sight, for each axis and mirror. */
  readonly codes: readonly number[];
}

const FLIPS: readonly Offset[] = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

function allSights(): Sight[] {
  const sights: Sight[] = [{ terms: [0], codes: Array(2 * MIRRORS).fill(WALL) }];
  for (let index = 0; index < SIDE * SIDE; index++) {
    const forward = Math.floor(index / SIDE) - SIGHT;
    const sideways = (index % SIDE) - SIGHT;
    const terms = [
      FORWARD + SIGHT + forward,
      SIDEWAYS + SIGHT + sideways,
      BOTH_AXES + (clamp(forward, 2) + 2) * 5 + clamp(sideways, 2) + 2,
    ];
    const codes = [
      ...FLIPS.map(([along, across]) => codeOf(sideways * across, forward * along)),
      ...FLIPS.map(([along, across]) => codeOf(forward * along, sideways * across)),
    ];
    sights.push({ terms, codes });
  }
  return sights;
}

function octetsOf(
  slots: readonly Offset[],
  detectors: number,
  axes: number,
  firstTerm: number,
  firstImage: number,
): Octet[] {
  const planes = detectors / 8;
  const sights = allSights();
  const octets: Octet[] = [];
  slots.forEach(([along, across], slot) => {
    const mirrored = FLIPS.map((flip) => slots.findIndex(([a, b]) => a === along * flip[0] && b === across * flip[1]));
    for (const sight of sights) {
      for (let plane = 0; plane < planes; plane++) {
        const images: number[] = [];
        for (let image = 0; image < axes * MIRRORS; image++) {
          const row = ((image >> 2) * slots.length + mirrored[image & 3]) * CODES + sight.codes[image];
          images.push(firstImage + (row * planes + plane) * MIRRORS + (image & 3));
        }
        const terms = sight.terms.map((term) => firstTerm + (slot * SLOT_TERMS + term) * detectors + 8 * plane);
        octets.push({ terms, images });
      }
    }
  });
  return octets;
}

let cachedOctets: Octet[] | undefined;

export function allOctets(): readonly Octet[] {
  cachedOctets ??= octetsOf(BLOCK, BLOCK_DETECTORS, 1, 0, 0).concat(
    octetsOf(
      WINDOW,
      WINDOW_DETECTORS,
      2,
      BLOCK.length * SLOT_TERMS * BLOCK_DETECTORS,
      (BLOCK.length * CODES * BLOCK_UNITS) / 8,
    ),
  );
  return cachedOctets;
}

export function toUnit(value: number): number {
  return Math.max(-127, Math.min(127, Math.floor(value * UNIT_ONE + 0.5)));
}

export function bakeRows(memory: WebAssembly.Memory, embeddings: Float32Array): void {
  const rows = new Int32Array(memory.buffer, ROWS, ROW_BYTES / 4);
  const units = new Int8Array(8);
  const halves = new Int32Array(units.buffer);
  for (const { terms, images } of allOctets()) {
    for (let unit = 0; unit < 8; unit++) {
      let sum = 0;
      for (let term = 0; term < terms.length; term++) sum += embeddings[terms[term] + unit];
      units[unit] = toUnit(sum);
    }
    for (let image = 0; image < images.length; image++) {
      rows[2 * images[image]] = halves[0];
      rows[2 * images[image] + 1] = halves[1];
    }
  }
}
