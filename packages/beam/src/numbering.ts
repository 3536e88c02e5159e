// How offsets on the board are numbered. The AssemblyScript in ../assembly compiles this file too.

/** A code tells a tile's way home, clipped to this many rows and columns. */
export const SIGHT = 5;
export const SIDE = 2 * SIGHT + 1;
/** After those of the wall and the hole. */
const FIRST_CODE = 2;

export function clamp(value: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, value));
}

export function codeOf(rows: number, columns: number): number {
  return FIRST_CODE + (clamp(rows, SIGHT) + SIGHT) * SIDE + clamp(columns, SIGHT) + SIGHT;
}

/** Numbers the unordered pairs of 0 to 9. */
export function span(a: number, b: number): number {
  const far = Math.max(a, b);
  return (far * (far + 1)) / 2 + Math.min(a, b);
}

export function gap(along: number, across: number): number {
  return (clamp(along, 7) + 7) * 6 + Math.min(Math.abs(across), 5);
}
