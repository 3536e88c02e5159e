// Which features each entry of the linear tables is the sum of, on one board.
import {
  AWAY,
  BLANK_ZONE,
  COLUMN_SPAN,
  GAP,
  GAPS,
  NEAR_GAPS,
  NEAREST_GAP,
  NEAREST_SECOND_GAP,
  NEAREST_SHIFT,
  NOTHING,
  REPAIR,
  REPAIR_LEVELS,
  REVERSE_GAP,
  ROW_SPAN,
  SECOND_GAP,
  SHIFT,
  SHIFT_ALONG_TWINS,
  SPANS,
  THIRD_GAP,
  TWIN_GAP,
  WRONG_LABEL,
  ZONES,
} from "../src/features";
import {
  BLANK_TABLE,
  CELL_BITS,
  CORNER,
  LABEL_GAPS,
  NEAREST_TWIN,
  PAIR_TABLES,
  RECIPE,
  RECIPE_ITEM_BYTES,
  REPAIR_TABLE,
  REVERSE_TABLES,
  RUN_CLASS_OF,
  TABLE_ENTRIES,
  TILE_TABLE,
} from "../src/layout";
import { gap, span } from "../src/numbering";
import { columnOf, isWall, labelOf, rowOf } from "./geometry";
import { at, register } from "./node";

let end = RECIPE;

function add(entry: i32, first: i32, second: i32): void {
  store<i32>(end, entry);
  store<u16>(end, first, 4);
  store<u16>(end, second, 6);
  end += RECIPE_ITEM_BYTES;
}

function nearGap(along: i32, across: i32): i32 {
  return (max(-4, min(4, along)) + 4) * 4 + min(abs(across), 3);
}

/** How far `b` is past `a` on an axis. */
function apart(a: i32, b: i32, axis: i32): i32 {
  return axis ? rowOf(b) - rowOf(a) : columnOf(b) - columnOf(a);
}

function shift(a: i32, b: i32): i32 {
  return abs(apart(a, b, 1)) * 10 + abs(apart(a, b, 0));
}

/** The last three lines, the first two, and one class for all between. */
function band(line: i32, last: i32): i32 {
  const fromEnd = last - line;
  return fromEnd === 0 ? 0 : line === 0 ? 5 : fromEnd === 1 ? 1 : line === 1 ? 4 : fromEnd === 2 ? 2 : 3;
}

function zoneOf(cell: i32): i32 {
  return band(rowOf(cell), rowOf(register(CORNER))) * 6 + band(columnOf(cell), columnOf(register(CORNER)));
}

function addSpans(entry: i32, group: i32, a: i32, b: i32, last: i32): void {
  add(entry, group + i32(span(a, b)), group + SPANS + i32(span(last - a, last - b)));
}

function addTile(home: i32, cell: i32, runAxis: i32): void {
  const corner = register(CORNER);
  const entry = TILE_TABLE + (home << CELL_BITS) + cell;
  const twin = at(NEAREST_TWIN, (home << CELL_BITS) + cell);
  add(entry, SHIFT + shift(home, cell), NEAREST_SHIFT + shift(twin, cell));
  add(entry, SHIFT_ALONG_TWINS + at(RUN_CLASS_OF, home) * 10 + abs(apart(home, cell, runAxis)), NOTHING);
  addSpans(entry, ROW_SPAN, rowOf(home), rowOf(cell), rowOf(corner));
  addSpans(entry, COLUMN_SPAN, columnOf(home), columnOf(cell), columnOf(corner));
  add(entry, AWAY + zoneOf(home), twin === cell ? NOTHING : WRONG_LABEL + zoneOf(cell));
}

/** The misses and gaps of two labels, for a reach of 1 and of 2: a byte each. */
function labelGaps(a: i32, b: i32): i32 {
  return LABEL_GAPS + 4 * ((labelOf(a) << CELL_BITS) + labelOf(b));
}

/** For each two labels: the gap between their homes that comes nearest to one cell along the axis, and to two. */
function writeLabelGaps(axis: i32): void {
  const corner = register(CORNER);
  memory.fill(LABEL_GAPS, 255, 4 * TABLE_ENTRIES);
  for (let a = 0; a < corner; a++) {
    for (let b = 0; b < corner; b++) {
      const across = apart(a, b, axis ^ 1);
      for (let reach = 1; reach <= 2; reach++) {
        const along = apart(a, b, axis) - reach;
        const best = labelGaps(a, b) + 2 * reach - 2;
        // Twins get the gap of a home with itself, which no other pair has.
        const miss = a === b ? 0 : 1 + along * along + across * across;
        if (miss < at(best, 0)) store<u16>(best, miss | (nearGap(along + 1, across) << 8));
      }
    }
  }
}

function addPair(a: i32, b: i32, axis: i32): void {
  const offset = axis * TABLE_ENTRIES + (a << CELL_BITS) + b;
  const along = apart(a, b, axis);
  const across = apart(a, b, axis ^ 1);
  const far = axis * GAPS + i32(gap(along, across));
  const near = axis * NEAR_GAPS;
  add(REVERSE_TABLES + offset, REVERSE_GAP + far, NOTHING);
  add(REVERSE_TABLES + 2 * TABLE_ENTRIES + offset, TWIN_GAP + near + nearGap(along, across), NOTHING);
  if (!labelOf(a) || !labelOf(b)) return;
  add(PAIR_TABLES + offset, GAP + far, NEAREST_GAP + near + at(labelGaps(a, b), 1));
  add(
    PAIR_TABLES + 2 * TABLE_ENTRIES + offset,
    SECOND_GAP + near + nearGap(along - 2, across),
    NEAREST_SECOND_GAP + near + at(labelGaps(a, b), 3),
  );
  add(PAIR_TABLES + 4 * TABLE_ENTRIES + offset, THIRD_GAP + near + nearGap(along - 3, across), NOTHING);
}

/** Returns the address of the recipe's end. Runs of twins lie along `runAxis`. The geometry must be written first. */
export function writeRecipe(runAxis: i32): i32 {
  const corner = register(CORNER);
  end = RECIPE;
  for (let axis = 0; axis < 2; axis++) {
    writeLabelGaps(axis);
    for (let a = 0; a <= corner; a++) {
      if (isWall(a)) continue;
      add(BLANK_TABLE + 2 * a + axis, BLANK_ZONE + axis * ZONES + zoneOf(a), NOTHING);
      for (let b = 0; b <= corner; b++) {
        if (isWall(b)) continue;
        addPair(a, b, axis);
        if (axis === 0 && labelOf(a) && a !== b) addTile(a, b, runAxis);
      }
    }
  }
  for (let level = 1; level < REPAIR_LEVELS; level++) add(REPAIR_TABLE + level, REPAIR + level, NOTHING);
  return end;
}
