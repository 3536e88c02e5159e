// The linear features: which of them each entry of the kernel's tables is the sum of.
import type { Frame } from "./frame.ts";
import {
  BLANK_TABLE,
  CELL_BITS,
  PAIR_TABLES,
  REPAIR_LEVELS,
  REPAIR_TABLE,
  REVERSE_TABLES,
  TABLE_ENTRIES,
  TILE_TABLE,
} from "./layout.ts";

const groupSizes: number[] = [1];

function group(size: number): number {
  const first = groupSizes.reduce((sum, earlier) => sum + earlier);
  groupSizes.push(size);
  return first;
}

const ZONES = 36;
const ALONG = 7;
const ACROSS = 5;
export const GAPS = (2 * ALONG + 1) * (ACROSS + 1);
const NEAR_GAPS = 9 * 4;

/** Feature 0 weighs nothing. */
const NOTHING = 0;
/** A tile's rows and columns from its home, and from the nearest home with its label. */
export const SHIFT = group(100);
export const NEAREST_SHIFT = group(100);
/** How far a tile is from its home along its run of twins, by the length of that run. */
const SHIFT_ALONG_TWINS = group(50);
/** A tile's row with its home's, and column likewise; each counted from both ends. */
export const ROW_SPAN = group(110);
export const COLUMN_SPAN = group(110);
/** The zone of a home whose tile is away, and of a cell with a wrong label. */
const AWAY = group(ZONES);
const WRONG_LABEL = group(ZONES);
/** By axis: how far apart two neighbours belong; and how near they could, given their twins. */
export const GAP = group(2 * GAPS);
const NEAREST_GAP = group(2 * NEAR_GAPS);
/** By axis: how far apart two tiles are that belong side by side; and the same for twins. */
export const REVERSE_GAP = group(2 * GAPS);
const TWIN_GAP = group(2 * NEAR_GAPS);
/** By axis: how far two tiles that are two cells apart miss belonging so; the same given twins; and for three cells. */
const SECOND_GAP = group(2 * NEAR_GAPS);
const NEAREST_SECOND_GAP = group(2 * NEAR_GAPS);
const THIRD_GAP = group(2 * NEAR_GAPS);
const BLANK_ZONE = group(2 * ZONES);
export const REPAIR = group(REPAIR_LEVELS);

export const GROUP_COUNT = groupSizes.length;
export const GROUP_OF: Uint8Array = Uint8Array.from(groupSizes.flatMap((size, index) => Array(size).fill(index)));
export const FEATURE_COUNT = GROUP_OF.length;

export function clamp(value: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, value));
}

/** Numbers the unordered pairs of 0 to 9. */
export function span(a: number, b: number): number {
  const far = Math.max(a, b);
  return (far * (far + 1)) / 2 + Math.min(a, b);
}

export function gap(along: number, across: number): number {
  return (clamp(along, ALONG) + ALONG) * (ACROSS + 1) + Math.min(Math.abs(across), ACROSS);
}

function nearGap(along: number, across: number): number {
  return (clamp(along, 4) + 4) * 4 + Math.min(Math.abs(across), 3);
}

/** The last three lines, the first two, and one class for all between. */
function band(line: number, lines: number): number {
  const fromEnd = lines - 1 - line;
  return fromEnd === 0 ? 0 : line === 0 ? 5 : fromEnd === 1 ? 1 : line === 1 ? 4 : fromEnd === 2 ? 2 : 3;
}

/** Writes the recipe of the board's linear tables, and returns its length. */
export function writeRecipe(frame: Frame, nearest: Uint8Array, recipe: Int32Array): number {
  const { height, width, cells, homes, rowOf, columnOf, twins } = frame;
  const zoneOf = Array.from(rowOf, (row, cell) => band(row, height) * 6 + band(columnOf[cell], width));
  let length = 0;

  function single(entry: number, feature: number): void {
    recipe[length++] = entry;
    recipe[length++] = -feature;
  }

  function double(entry: number, first: number, second: number): void {
    recipe[length++] = entry;
    recipe[length++] = first;
    recipe[length++] = -second;
  }

  function tile(home: number, cell: number): void {
    const entry = TILE_TABLE + (home << CELL_BITS) + cell;
    if (home === cell) {
      single(entry, NOTHING);
      return;
    }
    const twin = nearest[(home << CELL_BITS) + cell];
    const rows = Math.abs(rowOf[home] - rowOf[cell]);
    const columns = Math.abs(columnOf[home] - columnOf[cell]);
    const run = Math.min(4, Math.floor(Math.log2(twins[home].length) * 1.4));
    recipe[length++] = entry;
    recipe[length++] = SHIFT + rows * 10 + columns;
    recipe[length++] =
      NEAREST_SHIFT + Math.abs(rowOf[twin] - rowOf[cell]) * 10 + Math.abs(columnOf[twin] - columnOf[cell]);
    recipe[length++] = SHIFT_ALONG_TWINS + run * 10 + (frame.turned ? rows : columns);
    recipe[length++] = ROW_SPAN + span(rowOf[home], rowOf[cell]);
    recipe[length++] = ROW_SPAN + 55 + span(height - 1 - rowOf[home], height - 1 - rowOf[cell]);
    recipe[length++] = COLUMN_SPAN + span(columnOf[home], columnOf[cell]);
    recipe[length++] = COLUMN_SPAN + 55 + span(width - 1 - columnOf[home], width - 1 - columnOf[cell]);
    if (twin !== cell) recipe[length++] = WRONG_LABEL + zoneOf[cell];
    recipe[length++] = -(AWAY + zoneOf[home]);
  }

  function pairs(axis: number, alongOf: Int8Array, acrossOf: Int8Array): void {
    const nearestGaps = nearestGapsOf(frame, alongOf, acrossOf, 1);
    const nearestSecondGaps = nearestGapsOf(frame, alongOf, acrossOf, 2);
    for (const a of cells) {
      for (const b of cells) {
        const offset = axis * TABLE_ENTRIES + (a << CELL_BITS) + b;
        const along = alongOf[b] - alongOf[a];
        const across = acrossOf[b] - acrossOf[a];
        const apart = axis * GAPS + gap(along, across);
        single(REVERSE_TABLES + offset, REVERSE_GAP + apart);
        single(REVERSE_TABLES + 2 * TABLE_ENTRIES + offset, TWIN_GAP + axis * NEAR_GAPS + nearGap(along, across));
        if (!twins[a] || !twins[b]) continue;
        const labels = (twins[a][0] << CELL_BITS) + twins[b][0];
        const ofAxis = axis * NEAR_GAPS;
        double(PAIR_TABLES + offset, GAP + apart, NEAREST_GAP + ofAxis + nearestGaps[labels]);
        double(
          PAIR_TABLES + 2 * TABLE_ENTRIES + offset,
          SECOND_GAP + ofAxis + nearGap(along - 2, across),
          NEAREST_SECOND_GAP + ofAxis + nearestSecondGaps[labels],
        );
        single(PAIR_TABLES + 4 * TABLE_ENTRIES + offset, THIRD_GAP + ofAxis + nearGap(along - 3, across));
      }
    }
  }

  for (const home of homes) for (const cell of cells) tile(home, cell);
  pairs(0, columnOf, rowOf);
  pairs(1, rowOf, columnOf);
  for (const cell of cells) {
    for (const axis of [0, 1]) single(BLANK_TABLE + 2 * cell + axis, BLANK_ZONE + axis * ZONES + zoneOf[cell]);
  }
  for (let level = 0; level < REPAIR_LEVELS; level++) single(REPAIR_TABLE + level, level && REPAIR + level);
  return length;
}

/** By the first homes of two labels: the gap between their homes that comes nearest to `reach` cells along. */
function nearestGapsOf({ homes, twins }: Frame, alongOf: Int8Array, acrossOf: Int8Array, reach: number): Uint8Array {
  const gaps = new Uint8Array(TABLE_ENTRIES);
  const misses = new Uint8Array(TABLE_ENTRIES).fill(255);
  for (const a of homes) {
    const row = twins[a][0] << CELL_BITS;
    for (let index = 0; index < homes.length; index++) {
      const b = homes[index];
      const labels = row + twins[b][0];
      const along = alongOf[b] - alongOf[a] - reach;
      const across = acrossOf[b] - acrossOf[a];
      // Twins get the gap of a home with itself, which no other pair has.
      const miss = a === b ? 0 : 1 + along * along + across * across;
      if (miss >= misses[labels]) continue;
      misses[labels] = miss;
      gaps[labels] = nearGap(along + 1, across);
    }
  }
  return gaps;
}
