// Sizes that several features share. The AssemblyScript compiles this file too, so it holds integer constants only.
import { SIGHT } from "../kernel/codes.ts";

/** A place's band of rows and band of columns. */
export const ZONES = 6 * 6;
/** A count of lines has weights of its own below this, and greater ones share the last. */
export const LINE_BUCKETS = 10;
/** A tile has no twin, one, up to three, up to six, or more. */
export const TWIN_CLASSES = 5;
/** An offset along an axis, to 7 each way, and across it, to 5. A near one goes to 4 and to 3. */
export const GAPS = 15 * 6;
export const NEAR_GAPS = 9 * 4;
/** The signs of a way home, and the pairs of tiles whose signs `cornerPairs` reads. */
export const BEARINGS = 3 * 3;
export const CORNER_PAIRS = 7;

/** A network has two planes of eight detectors, and holds each in four mirror images. */
export const DETECTORS = 16;
export const MIRRORS = 4;
export const UNITS = DETECTORS * MIRRORS;
export const SIGHT_SIDE = 2 * SIGHT + 1;
/** A slot has a term for the wall, for each axis of the way home, and for both axes at once, clipped to 2. */
export const SLOT_TERMS = 1 + 2 * SIGHT_SIDE + 25;

/** A tuple is a box of 2x3 cells or a trio in a line, on the board or in the goal. A cell shows the hole or a way home. */
export const TUPLE_VIEWS = 2;
export const BOX_SYMBOLS = 1 + 3 * 3;
export const TRIO_SYMBOLS = 1 + 5 * 5;
export const HALF_BOX_KEYS = BOX_SYMBOLS * BOX_SYMBOLS * BOX_SYMBOLS;
export const TETROMINO_KEYS = HALF_BOX_KEYS * BOX_SYMBOLS;
export const BOX_KEYS = HALF_BOX_KEYS * HALF_BOX_KEYS;
export const TRIO_KEYS = TRIO_SYMBOLS * TRIO_SYMBOLS * TRIO_SYMBOLS;
/** For one view. */
export const TUPLE_ENTRIES = BOX_KEYS + TRIO_KEYS;
export const TUPLE_WEIGHTS = 3 * TETROMINO_KEYS + TRIO_KEYS;
/** Embeddings and static weights are stored in so many steps per 1, and a tuple's weight is rounded likewise. */
export const EMBEDDING_STEPS = 24;

/** An item of the recipe is the address of an entry, and two uint16 numbers of weights to add to it. */
export const RECIPE_ITEM_BYTES = 8;
