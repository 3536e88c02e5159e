import { SIGHT } from "../../src/kernel/codes";
import { BLANK_HOME } from "../../src/kernel/layout";
import { BEARINGS } from "../../src/model/sizes";
import { clamp, codeOf, register, wayHome } from "../geometry";
import { DENSE_STRIDE } from "../grid";
import { cornerPairs, model } from "../model.generated";
import { placeOf, setPlace, stepOf } from "../scratch";
import { addToRecipe, costOf, weigh } from "./linear";

// Its homes, as dense indices before the blank's.
const LEFT = 1;
const UP = DENSE_STRIDE;

function transposedBearing(bearing: i32): i32 {
  return 3 * (bearing % 3) + bearing / 3;
}

/** An entry and its image across the diagonal share the lesser's weight. The first pair is its own image. */
function imageOf(index: i32): i32 {
  const number = index / (BEARINGS * BEARINGS);
  const first = transposedBearing((index / BEARINGS) % BEARINGS);
  const second = transposedBearing(index % BEARINGS);
  return number ? ((1 + ((number + 2) % 6)) * BEARINGS + first) * BEARINGS + second : second * BEARINGS + first;
}

export function prepare(): void {
  memory.fill(cornerPairs.IS_READ, 0, cornerPairs.IS_READ_SIZE);
  for (let rows = 0; rows < 3; rows++) {
    for (let columns = 0; columns < 3; columns++) {
      const home = register(BLANK_HOME) - rows * UP - columns * LEFT;
      if (rows + columns < 4) store<u8>(home, 1, cornerPairs.IS_READ);
    }
  }
  for (let rows = -SIGHT; rows <= SIGHT; rows++) {
    for (let columns = -SIGHT; columns <= SIGHT; columns++) {
      store<u8>(codeOf(rows, columns), 3 * clamp(rows, 1) + clamp(columns, 1) + 4, cornerPairs.BEARING_OF);
    }
  }
  for (let index = 0; index < cornerPairs.PAIR_SIZE; index++) {
    addToRecipe(cornerPairs.ENTRIES + 2 * index, cornerPairs.PAIR + min(index, imageOf(index)), model.NOTHING);
  }
}

/** On a thin board the home may be a wall, whose bearing never changes. */
function bearingOf(scratch: i32, back: i32): i32 {
  const home = register(BLANK_HOME) - back;
  return load<u8>(inline.always(wayHome(home, placeOf(scratch, home, 0))), cornerPairs.BEARING_OF);
}

function pair(scratch: i32, number: i32, first: i32, second: i32): i32 {
  const index = inline.always((number * BEARINGS + bearingOf(scratch, first)) * BEARINGS + bearingOf(scratch, second));
  return inline.always(weigh(cornerPairs.ENTRIES + 2 * index));
}

function pairsAlong(scratch: i32, number: i32, along: i32, across: i32): i32 {
  return inline.always(
    pair(scratch, number, along, 2 * along) +
      pair(scratch, number + 1, along, along + across) +
      pair(scratch, number + 2, 2 * along, 2 * along + across),
  );
}

export function cost(scratch: i32): i32 {
  return inline.always(
    costOf(pair(scratch, 0, LEFT, UP) + pairsAlong(scratch, 1, LEFT, UP) + pairsAlong(scratch, 4, UP, LEFT)),
  );
}

function isRead(tile: i32): bool {
  return load<u8>(tile, cornerPairs.IS_READ) !== 0;
}

export function share(scratch: i32, tile: i32, _cell: i32): i32 {
  return inline.always(isRead(tile)) ? cost(scratch) : 0;
}

export function stepGain(scratch: i32, axis: i32, tile: i32, low: i32): i32 {
  if (!inline.always(isRead(tile))) return 0;
  const place = placeOf(scratch, tile, 0);
  setPlace(scratch, tile, low);
  const before = cost(scratch);
  setPlace(scratch, tile, low + stepOf(axis));
  const after = cost(scratch);
  setPlace(scratch, tile, place);
  return after - before;
}
