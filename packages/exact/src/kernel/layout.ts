// The kernel's memory map, which assembly/ imports too. Everything is in bytes, and every field is a 32-bit word
// unless it says otherwise.

/** A set of cells is a bit mask, kept within V8's small integers. */
export const MAX_CELLS = 30;
/** A view is one lower bound: a sum of tables in tiles, or one table in slides. */
export const MAX_VIEWS = 16;
export const MAX_LENGTH = 1023;
export const MAX_ORDERS = 65536;
export const MAX_TASKS = 1 << 17;

// What the threads are doing.
export const IS_FILLING = 0;
export const FIRST_THREAD = 4;
export const THREAD_BYTES = 8;
// Filling a table: the distance that is being marked, and where the scratch is.
export const DISTANCE = 12;
export const CLOSED_BITS = 16;
export const NODE_STATES = 20;
// A round of IDA*.
export const ROUND_NUMBER = 24;
export const LENGTH = 28;
export const IS_SLIDES = 32;
export const BOARD_WIDTH = 36;
export const VIEW_COUNT = 40;
export const NODE_BYTES = 44;
export const BRANCHING = 48;
export const FIRST_TASK = 52;
export const PART_COUNT = 56;
export const PART_DEPTH = 60;
export const SHARD_INDEX = 64;
export const SHARD_COUNT = 68;
export const SHARD_DEPTH = 72;
/** The transposition table has 2 to this power buckets. */
export const BUCKET_BITS = 76;
/** Only a node with this much slack is looked up in it. */
export const LEAST_SLACK = 80;
/** Entries marked or nodes searched, since the first thread last took the count. It has a cache line to itself. */
export const TALLY = 128;
/** One more than the thread that has found a solution. */
export const FINDER = 192;

/** The goal's labels, a byte each. */
export const GOAL = 256;
/** At `8 * cell`, the cells before the border below it, then those before the border at its right. */
export const BORDERS = GOAL + 32;
/** At `16 * (32 * blank + previous)`, a byte for each cell that may be clicked next. The last byte counts them. */
export const MOVES = 1024;
/** The first list is for a blank that came from its own cell, so it is 16 bytes of zeros. */
export const ZEROS = MOVES;
/** A root has no previous cell, and takes this plus its first axis. */
export const NO_PREVIOUS = 30;

/** The address of a set's regions is an entry of 16 bits here, for its low cells, plus one in its index for the rest. */
export const LOW_RANKS = MOVES + 16 * 32 * 32;
export const LOW_CELLS = 13;

// A node of the search. It begins with its labels, a byte a cell.
export const NODE_PARENT = 32;
export const NODE_BLANK = 36;
/** The address of its list in `MOVES`. */
export const NODE_MOVES = 40;
/** For each view, a byte: how many more moves away from the goal it can afford. */
export const NODE_SLACKS = 48;
/** For each group of each view: its cells in tiles or its node in slides, then its order and distance in 16 bits each. */
export const NODE_GROUPS = 64;
export const MAX_NODE_BYTES = 1024;
/** A node for each first axis. */
export const ROOTS = LOW_RANKS + (2 << LOW_CELLS);

// A descriptor: where a table is, and how the board is laid onto it.
export const TABLE_BITS = 0;
/** 0 for a label that is in no table. Its `TABLE_BITS` then points at `ZEROS`. */
export const TABLE_ROW_BYTES = 4;
/** At `shuffle * TABLE_SHUFFLE_BYTES + 2 * order`, the order after that shuffle. */
export const TABLE_SHUFFLES = 8;
export const TABLE_SHUFFLE_BYTES = 12;
/** In tiles the entries for a set's high cells, and in slides the edges. */
export const TABLE_INDEX = 16;
/** In tiles, by rank: three planes that give each cell a region's number, then the set's first node. */
export const TABLE_REGIONS = 20;
/** In tiles, by rank: the set. */
export const TABLE_SETS = 24;
export const TABLE_HEIGHT = 28;
export const TABLE_WIDTH = 32;
/** The sets in tiles, or the nodes in slides. */
export const TABLE_COUNT = 36;
/** Where its group is in a node. */
export const TABLE_GROUP = 40;
/** The homes of a label that is in no table. */
export const TABLE_HOMES = 44;
/** In tiles, twice one less than its width, which shuffles are numbered by. It is 0 for a label in no table. */
export const TABLE_SLOT_STRIDE = 48;
/** For each of the board's cells: the bit of the table's cell in tiles, or the edge that leads there in slides. */
export const TABLE_CELLS = 64;
export const DESCRIPTOR_BYTES = 256;
/** The table that is being filled or walked. */
export const CURRENT_TABLE = ROOTS + 2 * MAX_NODE_BYTES;
/** 32 for each view. In tiles they go by label, and in slides by `2 * first axis + axis`. */
export const DESCRIPTORS = CURRENT_TABLE + DESCRIPTOR_BYTES;

/** A byte for each task of the round. */
export const FINISHED = DESCRIPTORS + MAX_VIEWS * 32 * DESCRIPTOR_BYTES;
/** Tables begin here, and the threads' own memory comes after them. */
export const HEAP = FINISHED + MAX_TASKS;

/** An edge of slides is its target node above this many bits, which number its shuffle. */
export const SHUFFLE_BITS = 10;
/** While a table is filled, each node has this much scratch besides its row of closed bits. */
export const NODE_STATE_BYTES = 8;

// A thread's own memory while it fills.
export const OWN_EDGES = 0;
export const OWN_GATHERED = 2048;
export const OWN_MARKS = OWN_GATHERED + (MAX_ORDERS >> 3);
export const FILLER_BYTES = OWN_MARKS + MAX_ORDERS;

// A thread's own memory while it searches.
export const BATCH = 384;
/** The cells clicked in the solution that it has found, a byte each. */
export const OWN_PATH = 0;
/** For each depth, the next node to expand and the end of its nodes. */
export const OWN_LEVELS = MAX_LENGTH + 1;
export const OWN_CANDIDATES = OWN_LEVELS + 8 * (MAX_LENGTH + 1);
export const OWN_LIVE = OWN_CANDIDATES + 4 * (BATCH + 16);
export const OWN_LOOKUPS = OWN_LIVE + 4 * (BATCH + 16);
export const LOOKUP_BYTES = 32;
export const OWN_PROBES = OWN_LOOKUPS + LOOKUP_BYTES * (BATCH + 16);
export const PROBES_BYTES = 16 * (BATCH + 16);
export const OWN_STACK = OWN_PROBES + MAX_VIEWS * PROBES_BYTES;
export const STACK_BYTES = 1 << 20;
export const OWN_BUCKETS = OWN_STACK + STACK_BYTES;
export const BUCKET_BYTES = 64;
