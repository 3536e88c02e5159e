/**
 * How a binary numbers a board's cells, in two ways. Both leave room for a wall all round.
 *
 * Dense indices keep tables small, and a tile is named by its home: its dense index in the goal. Padded indices, which
 * the kernel calls cells, put rows so far apart that the difference of two tells both their rows and their columns apart.
 */
export class Grid {
  readonly longestSide: number;
  readonly denseStride: number;
  readonly denseCount: number;
  readonly paddedStride: number;
  readonly paddedCount: number;
  readonly paddedBits: number;

  constructor(longestSide: number) {
    const roundedUp = (count: number): number => (count + 63) & -64;
    this.longestSide = longestSide;
    this.denseStride = longestSide + 1;
    this.denseCount = roundedUp(this.denseStride ** 2);
    this.paddedStride = 2 * longestSide;
    this.paddedCount = roundedUp((longestSide + 2) * this.paddedStride);
    this.paddedBits = 32 - Math.clz32(this.paddedCount - 1);
  }

  /** The row (axis 1) or column of a dense index, counted from 0. */
  lineOf(dense: number, axis: number): number {
    return (axis ? Math.floor(dense / this.denseStride) : dense % this.denseStride) - 1;
  }

  paddedOf(dense: number): number {
    return (this.lineOf(dense, 1) + 1) * this.paddedStride + (dense % this.denseStride);
  }
}

/** The longest side whose cells a byte can number. */
export const NARROW_SIDE = 10;
