import { HEIGHT, LABEL_COUNT, TURNED, TWIN_COUNT, WIDTH } from "../../src/kernel/layout";
import { TWIN_CLASSES } from "../../src/model/sizes";
import { corner, lineOf, NO_WAY, nextDense, paddedOf, register, wayOf } from "../geometry";
import { FIRST_DENSE, LONGEST_SIDE, PADDED_COUNT, STRIDE } from "../grid";
import { model, shift } from "../model.generated";
import { stepOf, tileOn } from "../scratch";
import { addToRecipe, costOf, MERGED, storeEntry, weigh } from "./linear";
import { nearestTwin, writeNearestTwins } from "./nearest";
import { zoneOf } from "./numbering";

// The entries, as src/model/features/shift.ts counts them. A tile away from home weighs one of each.
const BY_WAY = shift.ENTRIES - 2 * PADDED_COUNT;
const BY_NEAREST_WAY = BY_WAY + 4 * PADDED_COUNT;
const BY_HOME = shift.ENTRIES + 8 * PADDED_COUNT;
const BY_CELL = BY_HOME + 2 * PADDED_COUNT;
const BY_RUN = BY_CELL + 2 * PADDED_COUNT;
const BY_LINES = BY_RUN + 2 * TWIN_CLASSES * LONGEST_SIDE;

const SPANS = (LONGEST_SIDE * (LONGEST_SIDE + 1)) / 2;

function span(a: i32, b: i32): i32 {
  return (max(a, b) * (max(a, b) + 1)) / 2 + min(a, b);
}

/** Lines count from 1 here. */
function linesEntry(axis: i32, a: i32, b: i32): i32 {
  return ((a * LONGEST_SIDE + b) << 1) + (BY_LINES + 2 * (axis * LONGEST_SIDE * LONGEST_SIDE - LONGEST_SIDE - 1));
}

function prepareSpans(axis: i32, group: i32, lines: i32): void {
  for (let a = 1; a <= lines; a++) {
    for (let b = 1; b <= lines; b++) {
      addToRecipe(linesEntry(axis, a, b), group + span(a - 1, b - 1), group + SPANS + span(lines - a, lines - b));
    }
  }
}

export function prepare(): void {
  const hasLabels = register(LABEL_COUNT) > 0;
  if (hasLabels) writeNearestTwins();
  for (let rows = 1 - register(HEIGHT); rows < register(HEIGHT); rows++) {
    for (let columns = 1 - register(WIDTH); columns < register(WIDTH); columns++) {
      const way = 2 * (NO_WAY + rows * STRIDE + columns);
      const number = abs(rows) * LONGEST_SIDE + abs(columns);
      const along = shift.ALONG_TWINS + abs(register(TURNED) ? rows : columns);
      addToRecipe(BY_WAY + way, shift.SHIFT + number, hasLabels ? model.NOTHING : along);
      addToRecipe((hasLabels ? BY_NEAREST_WAY : BY_WAY) + way, shift.NEAREST_SHIFT + number, model.NOTHING);
    }
  }
  for (let run = 0; run < shift.ALONG_TWINS_SIZE; run++) {
    addToRecipe(BY_RUN + 2 * run, shift.ALONG_TWINS + run, model.NOTHING);
  }
  prepareSpans(0, shift.COLUMN_SPAN, register(WIDTH));
  prepareSpans(1, shift.ROW_SPAN, register(HEIGHT));
  for (let dense = FIRST_DENSE; dense <= corner(); dense = nextDense(dense)) {
    addToRecipe(BY_HOME + 2 * paddedOf(dense), shift.AWAY + zoneOf(dense), model.NOTHING);
    addToRecipe(BY_CELL + 2 * paddedOf(dense), shift.WRONG_LABEL + zoneOf(dense), model.NOTHING);
  }
}

function partsOfTwins(tile: i32, end: i32, cell: i32): i32 {
  const twins: i32 = load<u16>(tile << 1, TWIN_COUNT);
  const twinClass = i32(twins > 1) + i32(twins > 2) + i32(twins > 4) + i32(twins > 7);
  const along = inline.always(abs(lineOf(end, register(TURNED)) - lineOf(cell, register(TURNED))));
  const way = inline.always(wayOf(nearestTwin(tile, cell), cell));
  const sum = inline.always(
    weigh(BY_NEAREST_WAY + (way << 1)) + weigh(BY_RUN + 2 * (twinClass * LONGEST_SIDE + along)),
  );
  return way === NO_WAY ? sum : sum + inline.always(weigh(BY_CELL + (cell << 1)));
}

function sumOfParts(tile: i32, cell: i32): i32 {
  const end = inline.always(wayOf(tile, NO_WAY));
  if (end < 0 || end === cell) return 0;
  return inline.always(
    weigh(((end - cell) << 1) + (BY_WAY + 2 * NO_WAY)) +
      weigh(linesEntry(0, lineOf(end, 0), lineOf(cell, 0))) +
      weigh(linesEntry(1, lineOf(end, 1), lineOf(cell, 1))) +
      weigh((end << 1) + BY_HOME) +
      (register(LABEL_COUNT) ? partsOfTwins(tile, end, cell) : weigh((cell << 1) + BY_CELL)),
  );
}

function mergedEntry(tile: i32, cell: i32, offset: i32): i32 {
  return ((tile * PADDED_COUNT + cell) << 1) + (shift.MERGED + 2 * offset);
}

export function bake(): void {
  if (!MERGED) return;
  for (let home = FIRST_DENSE; home <= corner(); home = nextDense(home)) {
    for (let first = STRIDE + 1, last = register(HEIGHT) * STRIDE + 1; first <= last; first += STRIDE) {
      for (let cell = first + register(WIDTH) - 1; cell >= first; cell--) {
        inline.always(storeEntry(mergedEntry(home, cell, 0), sumOfParts(home, cell)));
      }
    }
  }
}

function termOf(tile: i32, cell: i32, offset: i32): i32 {
  if (MERGED) return load<i16>(inline.always(mergedEntry(tile, cell, offset)));
  return inline.always(sumOfParts(tile, cell + offset));
}

export function cellCost(scratch: i32, cell: i32): i32 {
  return inline.always(costOf(termOf(tileOn(scratch, cell, 0), cell, 0)));
}

export function share(scratch: i32, _tile: i32, cell: i32): i32 {
  return inline.always(cellCost(scratch, cell));
}

export function stepGain(_scratch: i32, axis: i32, tile: i32, low: i32): i32 {
  return inline.always(costOf(termOf(tile, low, stepOf(axis)) - termOf(tile, low, 0)));
}
