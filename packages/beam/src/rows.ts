// The networks' rows: for each cell they see and each code, what it adds to their units. Units come in octets of
// eight detectors, and the kernel holds each octet in four mirror images, the window's for both axes as well.
import { BLOCK_UNITS, CODES, ROW_BYTES, ROWS, UNIT_ONE, WALL, WINDOW_ROWS, WINDOW_UNITS } from "./layout.ts";
import { BLOCK, type Offset, WINDOW } from "./networks.ts";
import { clamp, codeOf, SIDE, SIGHT } from "./numbering.ts";

const MIRRORS = 4;
export const BLOCK_DETECTORS = BLOCK_UNITS / MIRRORS;
export const WINDOW_DETECTORS = WINDOW_UNITS / MIRRORS;

// A slot has a term for the wall, for each axis of the way home, and for both axes at once.
const FORWARD = 1;
const SIDEWAYS = FORWARD + SIDE;
const BOTH_AXES = SIDEWAYS + SIDE;
const SLOT_TERMS = BOTH_AXES + 25;
export const EMBEDDING_COUNT = SLOT_TERMS * (BLOCK.length * BLOCK_DETECTORS + WINDOW.length * WINDOW_DETECTORS);

/** What a slot can see: a wall, or a way home. */
export interface Sight {
  /** The terms that its octet is the sum of. */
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

/** Where one slot keeps one plane of detectors. Offsets among the embeddings and the rows are in units. */
export interface Plane {
  /** Term `t` starts at `firstTerm + t * detectors`. */
  readonly firstTerm: number;
  readonly detectors: number;
  /** For each axis and mirror, the octet of code 0. Code `c` is `c * rowBytes` on. */
  readonly images: readonly number[];
  readonly rowBytes: number;
}

function planesOf(
  slots: readonly Offset[],
  rowBytes: number,
  axes: number,
  firstTerm: number,
  firstRow: number,
): Plane[] {
  const detectors = rowBytes / MIRRORS;
  return slots.flatMap(([along, across], slot) => {
    const mirrored = FLIPS.map((flip) => slots.findIndex(([a, b]) => a === along * flip[0] && b === across * flip[1]));
    return Array.from({ length: detectors / 8 }, (_, plane) => ({
      firstTerm: firstTerm + slot * SLOT_TERMS * detectors + 8 * plane,
      detectors,
      rowBytes,
      images: Array.from({ length: axes * MIRRORS }, (_, image) => {
        const [axis, mirror] = [Math.floor(image / MIRRORS), image % MIRRORS];
        return firstRow + (axis * slots.length + mirrored[mirror]) * CODES * rowBytes + 8 * (plane * MIRRORS + mirror);
      }),
    }));
  });
}

/** Visits every octet of the rows, less its mirror images. */
export function forEachOctet(visit: (plane: Plane, sight: Sight) => void): void {
  const sights = allSights();
  const planes = [
    ...planesOf(BLOCK, BLOCK_UNITS, 1, 0, 0),
    ...planesOf(WINDOW, WINDOW_UNITS, 2, BLOCK.length * SLOT_TERMS * BLOCK_DETECTORS, WINDOW_ROWS),
  ];
  for (const plane of planes) for (const sight of sights) visit(plane, sight);
}

export function toUnit(value: number): number {
  return Math.max(-127, Math.min(127, Math.floor(value * UNIT_ONE + 0.5)));
}

export function bakeRows(memory: WebAssembly.Memory, embeddings: Float32Array): void {
  const rows = new Int32Array(memory.buffer, ROWS, ROW_BYTES / 4);
  const units = new Int8Array(8);
  const halves = new Int32Array(units.buffer);
  forEachOctet(({ firstTerm, detectors, images, rowBytes }, { terms, codes }) => {
    for (let unit = 0; unit < 8; unit++) {
      let sum = 0;
      for (let term = 0; term < terms.length; term++) sum += embeddings[firstTerm + terms[term] * detectors + unit];
      units[unit] = toUnit(sum);
    }
    for (let image = 0; image < images.length; image++) {
      const word = (images[image] + codes[image] * rowBytes) >> 2;
      rows[word] = halves[0];
      rows[word + 1] = halves[1];
    }
  });
}
