// What a cell can show. The AssemblyScript compiles this file too, so it holds integer constants only.

/** Both as a tile and as a code. */
export const WALL = 0;
export const HOLE = 1;

/** A code tells a tile's way home, clipped to this many rows and columns. Those of the wall and the hole come first. */
export const SIGHT = 5;
export const CODES = 128;
