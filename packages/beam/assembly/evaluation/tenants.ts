// A step changes three pairs, but they matter only once the blank comes by, so they are read in a review.
import { FIRST_SPOT, SIGHT, SPOT_STRIDE, STRIDE } from "../../src/kernel/grid";
import { WIDTH } from "../../src/kernel/layout";
import { TENANT_SIDE, TENANT_SIGHT, TENANT_WAYS } from "../../src/model/sizes";
import { clamp, codeOf, corner, register } from "../geometry";
import { model, tenants } from "../model.generated";
import { placeOf, TILE_CODES } from "../workbench";
import { addToRecipe, costOf, weigh } from "./linear";

function wayOf(rows: i32, columns: i32): i32 {
  return (clamp(rows, TENANT_SIGHT) + TENANT_SIGHT) * TENANT_SIDE + clamp(columns, TENANT_SIGHT) + TENANT_SIGHT;
}

/** Ways count from 1 here. The hole's is 0, and its entries weigh nothing. */
function entryOf(owner: i32, tenant: i32): i32 {
  return tenants.ENTRIES + 2 * (owner * (TENANT_WAYS + 1) + tenant);
}

/** The least number among the images in which the owner's way goes down, and at least as far to the right. */
function weightOf(owner: i32, tenant: i32): i32 {
  let least = i32.MAX_VALUE;
  for (let image = 0; image < 8; image++) {
    const rows = partOf(owner, image, 1);
    const columns = partOf(owner, image, 0);
    if (rows < 0 || columns < rows) continue;
    const first = (columns * (columns + 1)) / 2 + rows;
    least = min(least, first * TENANT_WAYS + wayOf(partOf(tenant, image, 1), partOf(tenant, image, 0)));
  }
  return tenants.PAIR + least;
}

/** A way's rows (axis 1) or columns in an image, whose bits flip each axis and swap the two. */
function partOf(way: i32, image: i32, axis: i32): i32 {
  const part = (axis ^ (image >> 2) ? way / TENANT_SIDE : way % TENANT_SIDE) - TENANT_SIGHT;
  return (image >> axis) & 1 ? -part : part;
}

export function prepare(): void {
  for (let rows = -SIGHT; rows <= SIGHT; rows++) {
    for (let columns = -SIGHT; columns <= SIGHT; columns++) {
      store<u8>(codeOf(rows, columns), 1 + wayOf(rows, columns), tenants.WAY_OF);
    }
  }
  for (let owner = 0; owner < TENANT_WAYS; owner++) {
    for (let tenant = 0; tenant < TENANT_WAYS; tenant++) {
      addToRecipe(entryOf(1 + owner, 1 + tenant), weightOf(owner, tenant), model.NOTHING);
    }
  }
}

function wayOn(bench: i32, cell: i32): i32 {
  return load<u8>(load<u8>(bench + cell, TILE_CODES), tenants.WAY_OF);
}

export function review(bench: i32): i32 {
  let sum = 0;
  for (let first = FIRST_SPOT, skew = STRIDE + 1 - FIRST_SPOT; first < corner(); first += SPOT_STRIDE) {
    for (let home = min(first + register(WIDTH), corner()) - 1; home >= first; home--) {
      sum += inline.always(weigh(entryOf(wayOn(bench, placeOf(bench, home, 0)), wayOn(bench, home + skew))));
    }
    skew += STRIDE - SPOT_STRIDE;
  }
  return costOf(sum);
}
