// The kernel's memory map. The AssemblyScript in ../assembly compiles this file too, so it holds integer constants only.

// A frame has a wall all round, and rows share their side walls. A tile is named by its home: its goal cell.
export const WALL = 0;
export const HOLE = 1;
/** Tables over two cells have rows of 2^7 entries; the last cell of a 10x10 frame is 120. */
export const CELL_BITS = 7;
export const TABLE_ENTRIES = 1 << (2 * CELL_BITS);

// A node is a header and three frames of bytes that share their wall rows: by cell the home of its tile, by home
// where its tile is, and by cell the code of its tile's displacement.
export const NODE_HASH = 0;
export const NODE_COST = 4;
export const NODE_BLANK = 8;
/** Of the next move, 1 for vertical: a shortest solution alternates. */
export const NODE_AXIS = 9;
/** 0 if the homes have a solvable parity, and otherwise how far the cheapest repair is. */
export const NODE_REPAIR = 10;
export const NODE_HOMES = 11;

// A child is a position that has a score but no node yet. Its link is its parent's index << 8 | the cell clicked.
export const CHILD_SCORE = 0;
export const CHILD_COST = 4;
export const CHILD_HASH = 8;
export const CHILD_LINK = 12;
export const CHILD_BYTES = 16;

// A chunk is the piece of a layer that one thread takes at a time: a header, then the children of its nodes.
export const CHUNK_NODES = 64;
export const CHUNK_END = 0;
export const CHUNK_BEST = 4;
/** The link of a child that is the goal, or 0. */
export const CHUNK_GOAL = 8;
export const CHUNK_HEADER = 16;

// Fixed point. A score of WEIGHT_ONE * UNIT_ONE makes a position e times less likely to lie on the winning line.
export const WEIGHT_ONE = 512;
export const UNIT_BITS = 5;
export const UNIT_ONE = 1 << UNIT_BITS;

// Both networks add one row of int8 units for each cell they see, chosen by the cell's code.
export const BLOCK_UNITS = 64;
export const WINDOW_UNITS = 64;
export const CODES = 128;
export const WINDOW_SLOTS = 26;

// Registers: 32-bit settings of the board and of the layer, kept in memory so that every thread sees them.
const REGISTERS = 1024;
export const STRIDE = REGISTERS;
export const CORNER = REGISTERS + 4;
export const FRAME_BYTES = REGISTERS + 8;
export const NODE_BYTES = REGISTERS + 12;
export const CHUNK_BYTES = REGISTERS + 16;
export const TWIN_PAIR_COUNT = REGISTERS + 20;
export const PARENTS = REGISTERS + 24;
export const NODES = REGISTERS + 28;
export const SURVIVORS = REGISTERS + 32;
export const SURVIVOR_COUNT = REGISTERS + 36;
export const CHUNKS = REGISTERS + 40;
export const RESCORE = REGISTERS + 44;
export const VISITED = REGISTERS + 48;
export const VISITED_SHIFT = REGISTERS + 52;
/** The index of the survivor with the best score. */
export const LEADER = REGISTERS + 56;
/** A child that costs more than this is dropped unscored. */
export const HOPELESS_CHILD = REGISTERS + 64;
/** Counts the changes of the networks' weights. */
export const WEIGHTS_EDITION = REGISTERS + 60;
export const DESERTED = REGISTERS + 68;
/** Every thread writes these two, so they have a cache line of their own. */
export const CHUNKS_UNCLAIMED = REGISTERS + 256;
export const CHUNKS_UNFINISHED = REGISTERS + 260;

// Tables of the board.
export const ROW_OF = 2048;
export const COLUMN_OF = ROW_OF + 128;
/** By home: how long its run of twins is, in five classes; the first of them; and the next, round in a ring. */
export const RUN_CLASS_OF = COLUMN_OF + 128;
export const FIRST_TWIN = RUN_CLASS_OF + 128;
export const NEXT_TWIN = FIRST_TWIN + 128;
export const MAX_TWIN_PAIRS = 32;
export const TWIN_PAIRS = NEXT_TWIN + 128;
export const LABEL_KEYS = TWIN_PAIRS + 2 * MAX_TWIN_PAIRS;
export const CELL_KEYS = LABEL_KEYS + 4 * 128;
/** By home and axis: the offset from LINEAR of the table that prices it and the next home along. */
export const REVERSE_TABLE_OF = CELL_KEYS + 4 * 128;
/** By cell and axis, eight bytes: the three cells before it and the three after. Beyond a wall, a cell of the wall. */
export const NEIGHBOURS = REVERSE_TABLE_OF + 8 * 128;
export const SQUARED_DISTANCE = NEIGHBOURS + 16 * 128;
/** By home and cell: the twin of the home that is nearest to the cell. */
export const NEAREST_TWIN = SQUARED_DISTANCE + TABLE_ENTRIES;
export const CODE_OF = NEAREST_TWIN + TABLE_ENTRIES;
/** By blank and axis: a count, then for each cell in sight the offset of its slot's rows | the cell. */
export const WINDOWS = CODE_OF + TABLE_ENTRIES + 128;
export const WINDOW_BYTES = 128;

// The linear terms: int16 entries, numbered from LINEAR.
export const LINEAR = WINDOWS + 2 * 128 * WINDOW_BYTES;
export const TILE_TABLE = 0;
/** For tiles one, two and three cells apart, by axis. */
export const PAIR_TABLES = TABLE_ENTRIES;
export const REVERSE_TABLES = 7 * TABLE_ENTRIES;
export const BLANK_TABLE = 11 * TABLE_ENTRIES;
export const REPAIR_TABLE = BLANK_TABLE + 256;
export const LINEAR_ENTRIES = REPAIR_TABLE + 256;

// The networks. Units are numbered: the block's, then the window's for each axis.
export const ALL_UNITS = BLOCK_UNITS + 2 * WINDOW_UNITS;
export const BIASES = LINEAR + 2 * LINEAR_ENTRIES;
export const OUTPUTS = BIASES + 256;
/** By a block's top left cell: the weights of its detectors. */
export const BLOCK_OUTPUTS = OUTPUTS + 768;
export const ROWS = BLOCK_OUTPUTS + 128 * 32;
export const BLOCK_SLOT_BYTES = CODES * BLOCK_UNITS;
export const WINDOW_SLOT_BYTES = CODES * WINDOW_UNITS;
export const WINDOW_ROWS = 4 * BLOCK_SLOT_BYTES;
export const ROW_BYTES = WINDOW_ROWS + 2 * WINDOW_SLOTS * WINDOW_SLOT_BYTES;

// What the linear tables are baked from. An item of the recipe is an int32 entry and two uint16 features to add to it.
export const FEATURE_VALUES = ROWS + ROW_BYTES;
export const RECIPE = FEATURE_VALUES + 4 * 4096;
export const RECIPE_ITEM_BYTES = 8;
/** Scratch for writing the recipe. */
export const LABEL_GAPS = RECIPE + RECIPE_ITEM_BYTES * 152_000;

export const HISTOGRAM = LABEL_GAPS + 4 * TABLE_ENTRIES;
export const BUCKETS = 4096;
/** Each thread's memo of blocks comes next, and the rest of the memory is a run's. */
export const MEMOS = HISTOGRAM + 4 * BUCKETS;
export const MEMO_BITS = 14;
export const MEMO_BYTES = 8 << MEMO_BITS;
