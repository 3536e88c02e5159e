// Twins, tiles with equal labels, may trade homes. That changes no label on the board, and flips the parity.
import { TWIN_PAIR_COUNT, TWIN_PAIRS } from "../../src/kernel/layout";
import { NODE_COST, NODE_REPAIR, SCORE_ONE } from "../../src/kernel/records";
import { repairCost, repairLevel } from "../evaluation/parity";
import { nextTwin, register, squaredDistance } from "../geometry";
import { share } from "../terms.generated";
import { placeOf, put, tileOn } from "../workbench";

/** How much a trade adds to the two tiles' squared distances. */
function detour(bench: i32, a: i32, b: i32): i32 {
  const cellA = placeOf(bench, a, 0);
  const cellB = placeOf(bench, b, 0);
  return inline.always(
    squaredDistance(a, cellB) + squaredDistance(b, cellA) - squaredDistance(a, cellA) - squaredDistance(b, cellB),
  );
}

/** Puts a tile on a cell, and returns what that adds to the cost. */
function costOfPutting(bench: i32, tile: i32, cell: i32): i32 {
  const before = share(bench, tile, cell);
  put(bench, tile, cell);
  return share(bench, tile, cell) - before;
}

/** Trades the homes `a` and `b` if that lowers the cost. */
function tryTrade(bench: i32, a: i32, b: i32, extra: i32): void {
  const cellA = placeOf(bench, a, 0);
  const cellB = placeOf(bench, b, 0);
  const level: i32 = load<u8>(bench, NODE_REPAIR);
  const nextLevel = level ? 0 : repairLevel(-extra);
  let change = repairCost(nextLevel) - repairCost(level) + costOfPutting(bench, b, cellA);
  change += costOfPutting(bench, a, cellB);
  if (change >= 0) {
    put(bench, a, cellA);
    put(bench, b, cellB);
    return;
  }
  store<i32>(bench, load<i32>(bench, NODE_COST) + change, NODE_COST);
  store<u8>(bench, nextLevel, NODE_REPAIR);
}

/** Prices an unsolvable parity by its cheapest repair, and makes the repair if that costs less. */
function reviewParity(bench: i32): void {
  let least = i32.MAX_VALUE;
  let cheapest = 0;
  for (let pair = TWIN_PAIRS + 2 * register(TWIN_PAIR_COUNT) - 2; pair >= TWIN_PAIRS; pair -= 2) {
    const extra = inline.always(detour(bench, load<u8>(pair), load<u8>(pair, 1)));
    cheapest = select(pair, cheapest, extra < least);
    least = min(least, extra);
  }
  const level = repairLevel(least);
  const change = repairCost(level) - repairCost(load<u8>(bench, NODE_REPAIR));
  store<i32>(bench, load<i32>(bench, NODE_COST) + change, NODE_COST);
  store<u8>(bench, level, NODE_REPAIR);
  tryTrade(bench, load<u8>(cheapest), load<u8>(cheapest, 1), least);
}

/** Offers a trade to each tile that has just slid: those from `first` up to the blank. */
export function tradeHomes(bench: i32, first: i32, blank: i32, step: i32): void {
  for (let cell = first; cell !== blank; cell += step) {
    const tile = tileOn(bench, cell, 0);
    let least = i32.MAX_VALUE;
    let nearest = 0;
    for (let twin = nextTwin(tile); twin !== tile; twin = nextTwin(twin)) {
      const extra = inline.always(detour(bench, tile, twin));
      nearest = select(twin, nearest, extra < least);
      least = min(least, extra);
    }
    // Only a costly parity is worth a longer way. Trying more is slower and hardly better.
    const allowed = select(2, 0, repairCost(load<u8>(bench, NODE_REPAIR)) > SCORE_ONE / 2);
    if (least <= allowed) tryTrade(bench, tile, nearest, least);
  }
  if (load<u8>(bench, NODE_REPAIR) && register(TWIN_PAIR_COUNT)) reviewParity(bench);
}
