// Twins, tiles with equal labels, may trade homes. That changes no label on the board, and flips the parity.
import { TWIN_PAIR_COUNT, TWIN_PAIRS } from "../../src/kernel/layout";
import { NODE_COST, NODE_REPAIR, SCORE_ONE } from "../../src/kernel/records";
import { repairCost, repairLevel } from "../evaluation/parity";
import { nextTwin, register, squaredDistance } from "../geometry";
import { placeOf, put, tileOn } from "../scratch";
import { share } from "../terms.generated";

/** How much a trade adds to the two tiles' squared distances. */
function detour(scratch: i32, a: i32, b: i32): i32 {
  const cellA = placeOf(scratch, a, 0);
  const cellB = placeOf(scratch, b, 0);
  return inline.always(
    squaredDistance(a, cellB) + squaredDistance(b, cellA) - squaredDistance(a, cellA) - squaredDistance(b, cellB),
  );
}

/** Puts a tile on a cell, and returns what that adds to the cost. */
function costOfPutting(scratch: i32, tile: i32, cell: i32): i32 {
  const before = share(scratch, tile, cell);
  put(scratch, tile, cell);
  return share(scratch, tile, cell) - before;
}

/** Trades the homes `a` and `b` if that lowers the cost. */
function tryTrade(scratch: i32, a: i32, b: i32, extra: i32): void {
  const cellA = placeOf(scratch, a, 0);
  const cellB = placeOf(scratch, b, 0);
  const level: i32 = load<u8>(scratch, NODE_REPAIR);
  const nextLevel = level ? 0 : repairLevel(-extra);
  let change = repairCost(nextLevel) - repairCost(level) + costOfPutting(scratch, b, cellA);
  change += costOfPutting(scratch, a, cellB);
  if (change >= 0) {
    put(scratch, a, cellA);
    put(scratch, b, cellB);
    return;
  }
  store<i32>(scratch, load<i32>(scratch, NODE_COST) + change, NODE_COST);
  store<u8>(scratch, nextLevel, NODE_REPAIR);
}

/** Prices an unsolvable parity by its cheapest repair, and makes the repair if that costs less. */
function repriceParity(scratch: i32): void {
  let least = i32.MAX_VALUE;
  let cheapest = 0;
  for (let pair = TWIN_PAIRS + 4 * register(TWIN_PAIR_COUNT) - 4; pair >= TWIN_PAIRS; pair -= 4) {
    const extra = inline.always(detour(scratch, load<u16>(pair), load<u16>(pair, 2)));
    cheapest = select(pair, cheapest, extra < least);
    least = min(least, extra);
  }
  const level = repairLevel(least);
  const change = repairCost(level) - repairCost(load<u8>(scratch, NODE_REPAIR));
  store<i32>(scratch, load<i32>(scratch, NODE_COST) + change, NODE_COST);
  store<u8>(scratch, level, NODE_REPAIR);
  tryTrade(scratch, load<u16>(cheapest), load<u16>(cheapest, 2), least);
}

/** Offers a trade to each tile that has just slid: those from `first` up to the blank. */
export function tradeHomes(scratch: i32, first: i32, blank: i32, step: i32): void {
  for (let cell = first; cell !== blank; cell += step) {
    const tile = tileOn(scratch, cell, 0);
    let least = i32.MAX_VALUE;
    let nearest = 0;
    for (let twin = nextTwin(tile); twin !== tile; twin = nextTwin(twin)) {
      const extra = inline.always(detour(scratch, tile, twin));
      nearest = select(twin, nearest, extra < least);
      least = min(least, extra);
    }
    // Only a costly parity is worth a longer way. Trying more is slower and hardly better.
    const allowed = select(2, 0, repairCost(load<u8>(scratch, NODE_REPAIR)) > SCORE_ONE / 2);
    if (least <= allowed) tryTrade(scratch, tile, nearest, least);
  }
  if (load<u8>(scratch, NODE_REPAIR) && register(TWIN_PAIR_COUNT)) repriceParity(scratch);
}
