// The records of a search. The AssemblyScript compiles this file too, so it holds integer constants only.

// A node is a header and three lists for each row: by cell the home of its tile, by cell the code of that tile's way
// home, and by home the cell that its tile is on.
export const NODE_HASH = 0;
export const NODE_COST = 4;
/** What the last periodic evaluation of its line found. */
export const NODE_PERIODIC_COST = 8;
export const NODE_BLANK = 12;
/** Bit 0 is an axis, 1 for vertical: in slides the next move's, and in tiles the last's, with its sign in bit 1. */
export const NODE_HEADING = 14;
/** 0 if the homes have a solvable parity, and otherwise how far the cheapest repair is. */
export const NODE_REPAIR = 15;
export const NODE_ROWS = 16;

// A child is a position that has a score but no node yet. Its link is its parent's index, then the cell clicked.
export const CHILD_SCORE = 0;
export const CHILD_COST = 4;
export const CHILD_HASH = 8;
export const CHILD_LINK = 12;
export const CHILD_BYTES = 16;
/** Corrections do without this many of a score's lowest bits, and a child's score repeats its own corrections there. */
export const CORRECTION_SHIFT = 9;

// A chunk is the piece of a layer that one thread takes at a time: a header, then the children of its nodes.
export const CHUNK_NODES = 64;
export const CHUNK_END = 0;
export const CHUNK_BEST = 4;
/** The link of a child that is the goal, or 0. */
export const CHUNK_GOAL = 8;
export const CHUNK_HEADER = 16;

// Fixed point. A score of WEIGHT_ONE << UNIT_BITS makes a position e times less likely to lie on the winning line.
export const WEIGHT_ONE = 512;
export const UNIT_BITS = 5;
export const SCORE_ONE = WEIGHT_ONE << UNIT_BITS;
