// A step changes three pairs, but they matter only once the blank comes by, so they are read in a periodic evaluation.
import { SIGHT } from "../../src/kernel/codes";
import { WIDTH } from "../../src/kernel/layout";
import { OCCUPANT_SIDE, OCCUPANT_SIGHT, OCCUPANT_WAYS } from "../../src/model/sizes";
import { clamp, codeOf, corner, register } from "../geometry";
import { DENSE_STRIDE, FIRST_DENSE, STRIDE } from "../grid";
import { model, occupants } from "../model.generated";
import { placeOf, TILE_CODES } from "../scratch";
import { addToRecipe, costOf, weigh } from "./linear";

function wayOf(rows: i32, columns: i32): i32 {
  return (
    (clamp(rows, OCCUPANT_SIGHT) + OCCUPANT_SIGHT) * OCCUPANT_SIDE + clamp(columns, OCCUPANT_SIGHT) + OCCUPANT_SIGHT
  );
}

/** Ways count from 1 here. The hole's is 0, and its entries weigh nothing. */
function entryOf(owner: i32, occupant: i32): i32 {
  return occupants.ENTRIES + 2 * (owner * (OCCUPANT_WAYS + 1) + occupant);
}

/** The least number among the images in which the owner's way goes down, and at least as far to the right. */
function weightOf(owner: i32, occupant: i32): i32 {
  let least = i32.MAX_VALUE;
  for (let image = 0; image < 8; image++) {
    const rows = partOf(owner, image, 1);
    const columns = partOf(owner, image, 0);
    if (rows < 0 || columns < rows) continue;
    const first = (columns * (columns + 1)) / 2 + rows;
    least = min(least, first * OCCUPANT_WAYS + wayOf(partOf(occupant, image, 1), partOf(occupant, image, 0)));
  }
  return occupants.PAIR + least;
}

/** A way's rows (axis 1) or columns in an image, whose bits flip each axis and swap the two. */
function partOf(way: i32, image: i32, axis: i32): i32 {
  const part = (axis ^ (image >> 2) ? way / OCCUPANT_SIDE : way % OCCUPANT_SIDE) - OCCUPANT_SIGHT;
  return (image >> axis) & 1 ? -part : part;
}

export function prepare(): void {
  for (let rows = -SIGHT; rows <= SIGHT; rows++) {
    for (let columns = -SIGHT; columns <= SIGHT; columns++) {
      store<u8>(codeOf(rows, columns), 1 + wayOf(rows, columns), occupants.WAY_OF);
    }
  }
  for (let owner = 0; owner < OCCUPANT_WAYS; owner++) {
    for (let occupant = 0; occupant < OCCUPANT_WAYS; occupant++) {
      addToRecipe(entryOf(1 + owner, 1 + occupant), weightOf(owner, occupant), model.NOTHING);
    }
  }
}

function wayOn(scratch: i32, cell: i32): i32 {
  return load<u8>(load<u8>(scratch + cell, TILE_CODES), occupants.WAY_OF);
}

export function periodicCost(scratch: i32): i32 {
  let sum = 0;
  for (let first = FIRST_DENSE, skew = STRIDE + 1 - FIRST_DENSE; first < corner(); first += DENSE_STRIDE) {
    for (let home = first + register(WIDTH) - 1; home >= first; home--) {
      sum += inline.always(weigh(entryOf(wayOn(scratch, placeOf(scratch, home, 0)), wayOn(scratch, home + skew))));
    }
    skew += STRIDE - DENSE_STRIDE;
  }
  return costOf(sum);
}
