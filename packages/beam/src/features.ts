// The groups of linear features, by their first number. The AssemblyScript in ../assembly compiles this file too, and
// its recipe.ts says what each group reads.

export const ZONES = 36;
export const SPANS = 55;
export const GAPS = 15 * 6;
export const NEAR_GAPS = 9 * 4;

/** Feature 0 weighs nothing. */
export const NOTHING = 0;
/** A tile's rows and columns from its home, and from the nearest home with its label. */
export const SHIFT = NOTHING + 1;
export const NEAREST_SHIFT = SHIFT + 100;
/** How far a tile is from its home along its run of twins, by the length of that run. */
export const SHIFT_ALONG_TWINS = NEAREST_SHIFT + 100;
/** A tile's row with its home's, and column likewise; each counted from both ends. */
export const ROW_SPAN = SHIFT_ALONG_TWINS + 50;
export const COLUMN_SPAN = ROW_SPAN + 2 * SPANS;
/** The zone of a home whose tile is away, and of a cell with a wrong label. */
export const AWAY = COLUMN_SPAN + 2 * SPANS;
export const WRONG_LABEL = AWAY + ZONES;
/** By axis: how far apart two neighbours belong; and how near they could, given their twins. */
export const GAP = WRONG_LABEL + ZONES;
export const NEAREST_GAP = GAP + 2 * GAPS;
/** By axis: how far apart two tiles are that belong side by side; and the same for twins. */
export const REVERSE_GAP = NEAREST_GAP + 2 * NEAR_GAPS;
export const TWIN_GAP = REVERSE_GAP + 2 * GAPS;
/** By axis: how far two tiles that are two cells apart miss belonging so; the same given twins; and for three cells. */
export const SECOND_GAP = TWIN_GAP + 2 * NEAR_GAPS;
export const NEAREST_SECOND_GAP = SECOND_GAP + 2 * NEAR_GAPS;
export const THIRD_GAP = NEAREST_SECOND_GAP + 2 * NEAR_GAPS;
export const BLANK_ZONE = THIRD_GAP + 2 * NEAR_GAPS;
export const REPAIR = BLANK_ZONE + 2 * ZONES;
export const REPAIR_LEVELS = 16;
export const FEATURE_COUNT = REPAIR + REPAIR_LEVELS;
