import { SIGHT, SPOT_STRIDE } from "../../src/kernel/grid";
import { BEARINGS } from "../../src/model/sizes";
import { clamp, codeOf, corner, wayHome } from "../geometry";
import { finale, model } from "../model.generated";
import { placeOf, setPlace, stepOf } from "../workbench";
import { addToRecipe, costOf, weigh } from "./linear";

// Its homes, as spots before the corner.
const LEFT = 1;
const UP = SPOT_STRIDE;
const IS_READ = 0b110 | (0b111 << UP) | (0b011 << (2 * UP));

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
  for (let rows = -SIGHT; rows <= SIGHT; rows++) {
    for (let columns = -SIGHT; columns <= SIGHT; columns++) {
      store<u8>(codeOf(rows, columns), 3 * clamp(rows, 1) + clamp(columns, 1) + 4, finale.BEARING_OF);
    }
  }
  for (let index = 0; index < finale.PAIR_SIZE; index++) {
    addToRecipe(finale.ENTRIES + 2 * index, finale.PAIR + min(index, imageOf(index)), model.NOTHING);
  }
}

/** On a thin board the home may be a wall, whose bearing never changes. */
function bearingOf(bench: i32, back: i32): i32 {
  const home = corner() - back;
  return load<u8>(inline.always(wayHome(home, placeOf(bench, home, 0))), finale.BEARING_OF);
}

function pair(bench: i32, number: i32, first: i32, second: i32): i32 {
  const index = inline.always((number * BEARINGS + bearingOf(bench, first)) * BEARINGS + bearingOf(bench, second));
  return inline.always(weigh(finale.ENTRIES + 2 * index));
}

function pairsAlong(bench: i32, number: i32, along: i32, across: i32): i32 {
  return inline.always(
    pair(bench, number, along, 2 * along) +
      pair(bench, number + 1, along, along + across) +
      pair(bench, number + 2, 2 * along, 2 * along + across),
  );
}

export function cost(bench: i32): i32 {
  return inline.always(
    costOf(pair(bench, 0, LEFT, UP) + pairsAlong(bench, 1, LEFT, UP) + pairsAlong(bench, 4, UP, LEFT)),
  );
}

function isRead(tile: i32): bool {
  return ((IS_READ >> min(31, corner() - tile)) & 1) !== 0;
}

export function share(bench: i32, tile: i32, _cell: i32): i32 {
  return inline.always(isRead(tile)) ? cost(bench) : 0;
}

export function stepGain(bench: i32, axis: i32, tile: i32, low: i32): i32 {
  if (!inline.always(isRead(tile))) return 0;
  const place = placeOf(bench, tile, 0);
  setPlace(bench, tile, low);
  const before = cost(bench);
  setPlace(bench, tile, low + stepOf(axis));
  const after = cost(bench);
  setPlace(bench, tile, place);
  return after - before;
}
