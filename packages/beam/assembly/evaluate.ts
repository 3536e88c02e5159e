// A position's score is its cost, which moves update incrementally, plus terms read afresh round the blank.
import { CORNER, NODE_AXIS, NODE_BLANK, NODE_COST, NODE_HOMES, NODE_REPAIR, STRIDE, UNIT_BITS } from "../src/layout";
import { blankWeight, column, pairsAfter, repairWeight, reverseTable, reverseWeight, row, tileWeight } from "./linear";
import { blockCost, refreshMemo } from "./memo";
import { total, windowNetwork } from "./networks";
import { at, codesOf, placesOf, register } from "./node";

export function repairCost(level: i32): i32 {
  return repairWeight(level) << UNIT_BITS;
}

/** The entry for the places of the tiles that belong on `home` and `step` homes on. */
export function reverseEntry(places: i32, axis: i32, step: i32, home: i32): i32 {
  return inline.always(reverseTable(home, axis) + row(at(places, home)) + column(at(places, home + step)));
}

export function fullCost(node: i32): i32 {
  const stride = register(STRIDE);
  const corner = register(CORNER);
  const homes = node + NODE_HOMES;
  const places = placesOf(homes);
  const codes = codesOf(homes);
  refreshMemo();
  let linear = 0;
  for (let cell = stride + 1; cell <= corner; cell++) {
    const tile = at(homes, cell);
    linear += inline.always(
      tileWeight(tile, cell) +
        pairsAfter(homes, 0, tile, cell) +
        pairsAfter(homes, 1, tile, cell) +
        reverseWeight(reverseEntry(places, 0, 1, cell)) +
        reverseWeight(reverseEntry(places, 1, stride, cell)),
    );
  }
  let blocks = 0;
  for (let cell = 0; cell <= corner; cell++) blocks += inline.always(blockCost(codes, cell, stride));
  return (linear << UNIT_BITS) + blocks + repairCost(load<u8>(node, NODE_REPAIR));
}

export function aroundBlank(codes: i32, blank: i32, axis: i32): i32 {
  return inline.always((blankWeight(blank, axis) << UNIT_BITS) + total(windowNetwork(codes, blank, axis)));
}

export function scoreOf(node: i32): i32 {
  const codes = codesOf(node + NODE_HOMES);
  return load<i32>(node, NODE_COST) + aroundBlank(codes, load<u8>(node, NODE_BLANK), load<u8>(node, NODE_AXIS));
}
