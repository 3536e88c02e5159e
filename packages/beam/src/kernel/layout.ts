// The fixed part of the kernel's memory. The model's tables follow it, then each thread's own, then the runs'.
// The AssemblyScript compiles this file too, so it holds integer constants only.
import { DENSE_COUNT, PADDED_COUNT } from "./grid.ts";

// Registers: 32-bit settings, kept in memory so that every thread sees them. First those of the board.
export const HEIGHT = 1024;
export const WIDTH = HEIGHT + 4;
/** 1 if the board was turned, so that runs of twins lie down its columns. */
export const TURNED = WIDTH + 4;
export const NODE_BYTES = TURNED + 4;
export const CHUNK_BYTES = NODE_BYTES + 4;
export const TWIN_PAIR_COUNT = CHUNK_BYTES + 4;
export const RECIPE_END = TWIN_PAIR_COUNT + 4;
/** Counts the changes of the weights. */
export const EDITION = RECIPE_END + 4;
/** Which of a strategy's metrics the team is playing. */
export const GAME = EDITION + 4;
export const DESERTED = GAME + 4;

// The registers of a run, from PARENTS up to RUN_END.
export const PARENTS = DESERTED + 4;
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
export const RUN_END = DRIFT + 4;

/** Every thread writes these two, so they have a cache line of their own. */
export const CHUNKS_UNCLAIMED = HEIGHT + 256;
export const CHUNKS_UNFINISHED = CHUNKS_UNCLAIMED + 4;

/** By home: how many tiles have its label; the first of those twins; and the next, round in a ring. */
export const TWIN_COUNT = 2048;
export const FIRST_TWIN = TWIN_COUNT + DENSE_COUNT;
export const NEXT_TWIN = FIRST_TWIN + DENSE_COUNT;
export const MAX_TWIN_PAIRS = 32;
export const TWIN_PAIRS = NEXT_TWIN + DENSE_COUNT;
export const LABEL_KEYS = TWIN_PAIRS + 2 * MAX_TWIN_PAIRS;
export const CELL_KEYS = LABEL_KEYS + 4 * DENSE_COUNT;
/** These two are by home and cell. */
export const SQUARED_DISTANCE = CELL_KEYS + 4 * PADDED_COUNT;
export const CODE_OF = SQUARED_DISTANCE + DENSE_COUNT * PADDED_COUNT;
/** By home and dense index: the twin of the home that is nearest to the dense index. */
export const NEAREST_TWIN = CODE_OF + DENSE_COUNT * PADDED_COUNT;

export const BUCKETS = 4096;
export const HISTOGRAM = NEAREST_TWIN + DENSE_COUNT * DENSE_COUNT;
export const FIXED_END = HISTOGRAM + 4 * BUCKETS;

// Each thread's memory begins with its scratch board. Then come its corrections: for each cell, so many bits' worth of local keys
// and of rings. The model's own tables for a thread follow.
export const LOCAL_ENTRIES = 1024;
export const LOCAL_BITS = 9;
export const RINGS = LOCAL_ENTRIES + (PADDED_COUNT << (LOCAL_BITS + 2));
export const RING_BITS = 10;
export const CORRECTIONS_END = RINGS + (PADDED_COUNT << RING_BITS);
