// Twins, tiles with equal labels, may trade homes. That changes no label on the board, and flips the parity.
import { REPAIR_LEVELS } from "../src/features";
import {
  HOLE,
  NEXT_TWIN,
  NODE_COST,
  NODE_HOMES,
  NODE_REPAIR,
  STRIDE,
  TWIN_PAIR_COUNT,
  TWIN_PAIRS,
  UNIT_BITS,
} from "../src/layout";
import { repairCost } from "./evaluate";
import { squaredDistance } from "./geometry";
import { goalNeighbours, pairsAfter, pairsBefore, tileWeight } from "./linear";
import { blockCost } from "./memo";
import { at, codesOf, placesOf, put, register, vacate } from "./node";

/** How much a trade adds to the two tiles' squared distances. */
function detour(places: i32, a: i32, b: i32): i32 {
  const cellA = at(places, a);
  const cellB = at(places, b);
  return inline.always(
    squaredDistance(a, cellB) + squaredDistance(b, cellA) - squaredDistance(a, cellA) - squaredDistance(b, cellB),
  );
}

/** Twin pairs are listed only where they are few: among many, a repair is always near. */
function repairLevel(extra: i32): i32 {
  return register(TWIN_PAIR_COUNT) ? 1 + min(max(extra, 0) >> 1, REPAIR_LEVELS - 2) : 1;
}

/** Every term of the cost that the tile on `cell` takes part in. */
function costOfTile(homes: i32, cell: i32): i32 {
  const stride = register(STRIDE);
  const tile = at(homes, cell);
  const codes = codesOf(homes);
  let blocks = 0;
  for (let i = 0; i < 4; i++) blocks += inline.always(blockCost(codes, cell - (i & 1) - (i >> 1) * stride, stride));
  const linear = inline.always(
    tileWeight(tile, cell) +
      pairsBefore(homes, 0, tile, cell) +
      pairsAfter(homes, 0, tile, cell) +
      pairsBefore(homes, 1, tile, cell) +
      pairsAfter(homes, 1, tile, cell) +
      goalNeighbours(placesOf(homes), 0, 1, tile, cell) +
      goalNeighbours(placesOf(homes), 1, stride, tile, cell),
  );
  return (linear << UNIT_BITS) + blocks;
}

/** Trades the homes `a` and `b` if that lowers the cost. One tile at a time, so that shared terms count once. */
function tryTrade(node: i32, a: i32, b: i32, extra: i32): bool {
  const homes = node + NODE_HOMES;
  const places = placesOf(homes);
  const codes = codesOf(homes);
  const cellA = at(places, a);
  const cellB = at(places, b);
  const level: i32 = load<u8>(node, NODE_REPAIR);
  const nextLevel = level ? 0 : repairLevel(-extra);
  let change = repairCost(nextLevel) - repairCost(level) - costOfTile(homes, cellA);
  vacate(homes, codes, cellA);
  store<u8>(places + a, HOLE);
  change -= costOfTile(homes, cellB);
  store<u8>(places + b, HOLE);
  put(homes, places, codes, a, cellB);
  change += costOfTile(homes, cellB);
  put(homes, places, codes, b, cellA);
  change += costOfTile(homes, cellA);
  if (change >= 0) {
    put(homes, places, codes, a, cellA);
    put(homes, places, codes, b, cellB);
    return false;
  }
  store<i32>(node, load<i32>(node, NODE_COST) + change, NODE_COST);
  store<u8>(node, nextLevel, NODE_REPAIR);
  return true;
}

/** Prices an unsolvable parity by its cheapest repair, and makes the repair if that costs less. */
function reviewParity(node: i32): void {
  const places = placesOf(node + NODE_HOMES);
  let least = i32.MAX_VALUE;
  let cheapest = 0;
  for (let pair = TWIN_PAIRS + 2 * register(TWIN_PAIR_COUNT) - 2; pair >= TWIN_PAIRS; pair -= 2) {
    const extra = inline.always(detour(places, at(pair, 0), at(pair, 1)));
    cheapest = select(pair, cheapest, extra < least);
    least = min(least, extra);
  }
  const level = repairLevel(least);
  const change = repairCost(level) - repairCost(load<u8>(node, NODE_REPAIR));
  store<i32>(node, load<i32>(node, NODE_COST) + change, NODE_COST);
  store<u8>(node, level, NODE_REPAIR);
  tryTrade(node, at(cheapest, 0), at(cheapest, 1), least);
}

/** Offers a trade to each tile that has just slid: those from `first` up to the blank. */
export function tradeHomes(node: i32, first: i32, blank: i32, step: i32): void {
  const homes = node + NODE_HOMES;
  const places = placesOf(homes);
  for (let cell = first; cell !== blank; cell += step) {
    const tile = at(homes, cell);
    // A trade must shorten the way, unless it repairs the parity. Trying more was slower and no better.
    const allowed = load<u8>(node, NODE_REPAIR) ? 2 : -1;
    for (let twin = at(NEXT_TWIN, tile); twin !== tile; twin = at(NEXT_TWIN, twin)) {
      const extra = inline.always(detour(places, tile, twin));
      if (extra <= allowed && tryTrade(node, tile, twin, extra)) break;
    }
  }
  if (load<u8>(node, NODE_REPAIR) && register(TWIN_PAIR_COUNT)) reviewParity(node);
}
