// A position's score is its cost, which moves update incrementally, plus terms read afresh round the blank.
import {
  BLANK_TABLE,
  CELL_BITS,
  CORNER,
  LINEAR,
  NODE_AXIS,
  NODE_BLANK,
  NODE_COST,
  NODE_HOMES,
  NODE_REPAIR,
  PAIR_TABLES,
  REPAIR_TABLE,
  REVERSE_TABLE_OF,
  STRIDE,
  TABLE_ENTRIES,
  TILE_TABLE,
  UNIT_BITS,
  WALL,
} from "../src/layout";
import { block, isWhole, total, windowNetwork } from "./networks";
import { at, codesOf, placesOf, register } from "./node";

export function weight(entry: i32): i32 {
  return load<i16>(entry << 1, LINEAR);
}

export function tileEntry(tile: i32, cell: i32): i32 {
  return TILE_TABLE + (tile << CELL_BITS) + cell;
}

/** Two tiles `reach` cells apart on an axis. Entries with a wall or a hole weigh nothing. */
export function pairEntry(reach: i32, axis: i32, first: i32, second: i32): i32 {
  return PAIR_TABLES + (2 * reach - 2 + axis) * TABLE_ENTRIES + (first << CELL_BITS) + second;
}

/** The places of two tiles that belong side by side, the first of them at `home`. */
export function reverseEntry(axis: i32, home: i32, first: i32, second: i32): i32 {
  return load<i32>((home << 3) + 4 * axis, REVERSE_TABLE_OF) + (first << CELL_BITS) + second;
}

export function blankEntry(blank: i32, axis: i32): i32 {
  return BLANK_TABLE + 2 * blank + axis;
}

/** The linear terms of `tile` on `cell` and its four neighbours. */
export function amongNeighbours(homes: i32, stride: i32, tile: i32, cell: i32): i32 {
  return inline.always(
    weight(tileEntry(tile, cell)) +
      weight(pairEntry(1, 0, at(homes, cell - 1), tile)) +
      weight(pairEntry(1, 0, tile, at(homes, cell + 1))) +
      weight(pairEntry(1, 1, at(homes, cell - stride), tile)) +
      weight(pairEntry(1, 1, tile, at(homes, cell + stride))),
  );
}

/** The linear terms of `tile` on `cell` and the four tiles that belong beside it. */
export function amongGoalNeighbours(places: i32, stride: i32, tile: i32, cell: i32): i32 {
  return inline.always(
    weight(reverseEntry(0, tile - 1, at(places, tile - 1), cell)) +
      weight(reverseEntry(0, tile, cell, at(places, tile + 1))) +
      weight(reverseEntry(1, tile - stride, at(places, tile - stride), cell)) +
      weight(reverseEntry(1, tile, cell, at(places, tile + stride))),
  );
}

/** The tile `reach` steps from `cell`, for a reach of 1 to 3. A wall is one cell thick, and hides what is behind it. */
export function tileAt(homes: i32, cell: i32, step: i32, reach: i32): i32 {
  const first = at(homes, cell + step);
  const second = select(at(homes, cell + 2 * step), WALL, first);
  return reach === 1 ? first : reach === 2 ? second : select(at(homes, cell + 3 * step), WALL, second);
}

/** The pairs that `tile` on `cell` makes with the tiles two and three cells away along an axis. */
export function amongFarNeighbours(homes: i32, axis: i32, step: i32, tile: i32, cell: i32): i32 {
  return inline.always(
    weight(pairEntry(2, axis, tileAt(homes, cell, -step, 2), tile)) +
      weight(pairEntry(3, axis, tileAt(homes, cell, -step, 3), tile)) +
      weight(pairEntry(2, axis, tile, tileAt(homes, cell, step, 2))) +
      weight(pairEntry(3, axis, tile, tileAt(homes, cell, step, 3))),
  );
}

export function repairCost(level: i32): i32 {
  return weight(REPAIR_TABLE + level) << UNIT_BITS;
}

export function fullCost(node: i32): i32 {
  const stride = register(STRIDE);
  const corner = register(CORNER);
  const homes = node + NODE_HOMES;
  const places = placesOf(homes);
  const codes = codesOf(homes);
  let linear = 0;
  let blocks = i32x4.splat(0);
  for (let cell = 0; cell <= corner; cell++) {
    const tile = at(homes, cell);
    const place = at(places, cell);
    linear += inline.always(
      weight(tileEntry(tile, cell)) +
        weight(pairEntry(1, 0, tile, at(homes, cell + 1))) +
        weight(pairEntry(1, 1, tile, at(homes, cell + stride))) +
        weight(pairEntry(2, 0, tile, tileAt(homes, cell, 1, 2))) +
        weight(pairEntry(2, 1, tile, tileAt(homes, cell, stride, 2))) +
        weight(pairEntry(3, 0, tile, tileAt(homes, cell, 1, 3))) +
        weight(pairEntry(3, 1, tile, tileAt(homes, cell, stride, 3))) +
        weight(reverseEntry(0, cell, place, at(places, cell + 1))) +
        weight(reverseEntry(1, cell, place, at(places, cell + stride))),
    );
    if (inline.always(isWhole(codes + cell, stride)))
      blocks = i32x4.add(blocks, inline.always(block(codes, cell, stride)));
  }
  return (linear << UNIT_BITS) + total(blocks) + repairCost(load<u8>(node, NODE_REPAIR));
}

export function aroundBlank(codes: i32, blank: i32, axis: i32): i32 {
  return inline.always((weight(blankEntry(blank, axis)) << UNIT_BITS) + total(windowNetwork(codes, blank, axis)));
}

export function scoreOf(node: i32): i32 {
  const codes = codesOf(node + NODE_HOMES);
  return load<i32>(node, NODE_COST) + aroundBlank(codes, load<u8>(node, NODE_BLANK), load<u8>(node, NODE_AXIS));
}
