// How the kernel numbers a board. The AssemblyScript compiles this file too, so it holds integer constants only.

/** The longest side that bytes can number, as below. */
export const LONGEST_SIDE = 10;

// A dense index is a place on the board, numbered densely to keep tables small. Rows and columns count from 1, so that a wall
// lies all round. A tile is named by its home: its dense index in the goal.
export const DENSE_STRIDE = LONGEST_SIDE + 1;
export const FIRST_DENSE = DENSE_STRIDE + 1;
export const DENSE_BITS = 7;
export const DENSE_COUNT = 1 << DENSE_BITS;
export const WALL = 0;
export const HOLE = 1;

// A cell is the same place on a thread's scratch board, where rows lie so far apart that every neighbour is at a constant
// offset, and the difference of two cells tells both their rows and their columns apart.
export const STRIDE = 2 * LONGEST_SIDE;
export const PADDED_BITS = 8;
export const PADDED_COUNT = 1 << PADDED_BITS;

/** A code tells a tile's way home, clipped to this many rows and columns. Those of the wall and the hole come first. */
export const SIGHT = 5;
export const CODES = 128;
