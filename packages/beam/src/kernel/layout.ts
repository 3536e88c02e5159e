// The fixed part of the kernel's memory. The model's tables follow it, then each thread's own, then the runs'.
// The AssemblyScript compiles this file too, so it holds integer constants only.

// Room for the indices of the largest grid. A smaller one leaves most of each table untouched.
const DENSE_ROOM = 1152;
const PADDED_ROOM = 2176;

// Registers: 32-bit settings, kept in memory so that every thread sees them. First those of the board.
export const HEIGHT = 1024;
export const WIDTH = HEIGHT + 4;
/** 1 if the board was turned, so that runs of twins lie down its columns. */
export const TURNED = WIDTH + 4;
/** The dense index where the blank belongs. */
export const BLANK_HOME = TURNED + 4;
export const NODE_BYTES = BLANK_HOME + 4;
export const CHUNK_BYTES = NODE_BYTES + 4;
export const TWIN_PAIR_COUNT = CHUNK_BYTES + 4;
/** The board's labels, if it has twins and fewer than MOST_LABELS labels. Otherwise 0. */
export const LABEL_COUNT = TWIN_PAIR_COUNT + 4;
export const MOST_LABELS = 128;
export const RECIPE_END = LABEL_COUNT + 4;
/** Counts the changes of the weights. */
export const EDITION = RECIPE_END + 4;

// The registers of a run, from PARENTS up to RUN_END.
export const PARENTS = EDITION + 4;
export const NODES = PARENTS + 4;
export const SURVIVORS = NODES + 4;
export const SURVIVOR_COUNT = SURVIVORS + 4;
export const CHUNKS = SURVIVOR_COUNT + 4;
export const RESCORE = CHUNKS + 4;
/** 1 if the nodes of this layer get the periodic evaluation. */
export const PERIODIC = RESCORE + 4;
export const VISITED = PERIODIC + 4;
export const VISITED_SHIFT = VISITED + 4;
/** The index of the survivor with the best score. */
export const LEADER = VISITED_SHIFT + 4;
/** A child whose score is guessed to be above this is dropped unscored. */
export const HOPELESS_CHILD = LEADER + 4;
export const NO_LIMIT = 0x7fffffff;
/** What a survivor's score usually adds to its cost, and what its best child's is expected to add to its score. */
export const USUAL_LOCAL_SCORE = HOPELESS_CHILD + 4;
export const DRIFT = USUAL_LOCAL_SCORE + 4;
/** What each step between the blank and a straggler costs. */
export const FETCH_COST = DRIFT + 4;
/** What each step between a tile and its home costs, beside its weights. */
export const TRAIL_COST = FETCH_COST + 4;
export const RUN_END = TRAIL_COST + 4;

/** By home: how many tiles have its label; the first of those twins; the next, round in a ring; and the label's number. */
export const TWIN_COUNT = 2048;
export const FIRST_TWIN = TWIN_COUNT + 2 * DENSE_ROOM;
export const NEXT_TWIN = FIRST_TWIN + 2 * DENSE_ROOM;
export const LABEL_NUMBER = NEXT_TWIN + 2 * DENSE_ROOM;
export const MAX_TWIN_PAIRS = 32;
export const TWIN_PAIRS = LABEL_NUMBER + DENSE_ROOM;
export const LABEL_KEYS = TWIN_PAIRS + 4 * MAX_TWIN_PAIRS;
export const CELL_KEYS = LABEL_KEYS + 4 * DENSE_ROOM;
/** By dense index, for the host: a position, and the nearest home with each of its tiles' labels. */
export const POSITION = CELL_KEYS + 4 * PADDED_ROOM;
export const NEAREST = POSITION + 2 * DENSE_ROOM;
/** By home: what a cell is taken from, to index the next two tables. */
export const WAY_BASE = NEAREST + 2 * DENSE_ROOM;
export const SQUARED_DISTANCE = WAY_BASE + 4 * DENSE_ROOM;
export const CODE_OF = SQUARED_DISTANCE + 6 * PADDED_ROOM;

export const BUCKETS = 4096;
export const HISTOGRAM = CODE_OF + 3 * PADDED_ROOM;
export const FIXED_END = HISTOGRAM + 4 * BUCKETS;

// Each thread's memory begins with its scratch board. Then come its corrections: in each bank, so many bits' worth of
// local keys and of rings. The model's own tables for a thread follow.
const BANKS = 256;
export const LOCAL_ENTRIES = 10240;
export const LOCAL_BITS = 9;
export const RINGS = LOCAL_ENTRIES + (BANKS << (LOCAL_BITS + 2));
export const RING_BITS = 10;
export const CORRECTIONS_END = RINGS + (BANKS << RING_BITS);
