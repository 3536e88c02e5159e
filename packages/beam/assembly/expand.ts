// Turns survivors into nodes and scores their children. Chunks share nothing, so any thread may take any of them.
import {
  CELL_KEYS,
  CHILD_BYTES,
  CHILD_COST,
  CHILD_HASH,
  CHILD_LINK,
  CHILD_SCORE,
  CHUNK_BEST,
  CHUNK_BYTES,
  CHUNK_END,
  CHUNK_GOAL,
  CHUNK_HEADER,
  CHUNK_NODES,
  CHUNKS,
  CORNER,
  HOPELESS_CHILD,
  LABEL_KEYS,
  NODE_AXIS,
  NODE_BLANK,
  NODE_BYTES,
  NODE_COST,
  NODE_HASH,
  NODE_HOMES,
  NODES,
  PARENTS,
  RESCORE,
  STRIDE,
  SURVIVOR_COUNT,
  SURVIVORS,
  UNIT_BITS,
  WALL,
} from "../src/layout";
import { aroundBlank, fullCost } from "./evaluate";
import { goalNeighbours, pairsAfter, pairsBefore, stepAlong, tileWeight } from "./linear";
import { blockCost, refreshMemo } from "./memo";
import { at, codesOf, placesOf, put, register, slide, vacate } from "./node";
import { tradeHomes } from "./trade";

function labelKey(tile: i32): i32 {
  return load<i32>(tile << 2, LABEL_KEYS);
}

function cellKey(cell: i32): i32 {
  return load<i32>(cell << 2, CELL_KEYS);
}

function isGoal(homes: i32): bool {
  for (let cell = register(CORNER); cell > 1; cell--) if (labelKey(at(homes, cell)) !== labelKey(cell)) return false;
  return true;
}

function build(node: i32, child: i32): void {
  const link = load<u32>(child, CHILD_LINK);
  const bytes = register(NODE_BYTES);
  const parent = register(PARENTS) + i32(link >> 8) * bytes;
  for (let offset = 0; offset < bytes; offset += 16) v128.store(node + offset, v128.load(parent + offset));

  const homes = node + NODE_HOMES;
  const blank: i32 = load<u8>(parent, NODE_BLANK);
  const axis: i32 = load<u8>(parent, NODE_AXIS);
  const target = i32(link & 255);
  const step = (axis ? register(STRIDE) : 1) * select(1, -1, target > blank);
  inline.always(slide(homes, placesOf(homes), codesOf(homes), blank, target, step));
  store<u8>(node, target, NODE_BLANK);
  store<u8>(node, axis ^ 1, NODE_AXIS);
  store<i32>(node, load<i32>(child, CHILD_HASH), NODE_HASH);
  store<i32>(node, register(RESCORE) ? fullCost(node) : load<i32>(child, CHILD_COST), NODE_COST);
  tradeHomes(node, blank, target, step);
}

// V8 puts arithmetic off until its result is used, and spills all that was loaded meanwhile. A store is such a use, so
// scoreSlides keeps its partial sum in the child that it has yet to record.
/** Each longer slide is the one before and one more tile, so the node is changed in place and put back at the end. */
function scoreSlides(node: i32, index: i32, step: i32, across: i32, chunk: i32): void {
  const stride = register(STRIDE);
  const homes = node + NODE_HOMES;
  const places = placesOf(homes);
  const codes = codesOf(homes);
  const blank: i32 = load<u8>(node, NODE_BLANK);
  const axis: i32 = load<u8>(node, NODE_AXIS);
  const nextAxis = axis ^ 1;
  const corners = min(step, 0);
  let cost = load<i32>(node, NODE_COST);
  let hash = load<i32>(node, NODE_HASH);
  let child = load<i32>(chunk, CHUNK_END);
  let to = blank;
  for (let from = to + step; at(homes, from) !== WALL; from += step) {
    // 1. The tile steps back, out of two whole blocks.
    const tile = at(homes, from);
    const ahead = corners + from;
    cost -= inline.always(blockCost(codes, ahead, stride) + blockCost(codes, ahead - across, stride));
    inline.always(put(homes, places, codes, tile, to));
    inline.always(vacate(homes, codes, from));

    // 2. The linear terms change, and two blocks behind are whole. Those come last, when the stores above have landed.
    let linear = inline.always(stepAlong(homes, axis, tile, to + corners, from - corners)) * ((-step >> 31) | 1);
    store<i32>(child, linear);
    linear += inline.always(pairsBefore(homes, nextAxis, tile, to) + pairsAfter(homes, nextAxis, tile, to));
    store<i32>(child, linear);
    linear -= inline.always(pairsBefore(homes, nextAxis, tile, from) + pairsAfter(homes, nextAxis, tile, from));
    store<i32>(child, linear);
    linear += inline.always(goalNeighbours(places, 0, 1, tile, to) - goalNeighbours(places, 0, 1, tile, from));
    store<i32>(child, linear);
    linear += inline.always(
      goalNeighbours(places, 1, stride, tile, to) - goalNeighbours(places, 1, stride, tile, from),
    );
    cost += (linear + inline.always(tileWeight(tile, to) - tileWeight(tile, from))) << UNIT_BITS;
    store<i32>(child, cost);
    const behind = corners + to - step;
    cost += inline.always(blockCost(codes, behind, stride) + blockCost(codes, behind - across, stride));
    hash += labelKey(tile) * (cellKey(to) - cellKey(from));
    to = from;

    // 3. The goal hashes to 0. A hopeless child ends here: nothing round the blank would make up for its cost.
    const link = (index << 8) | from;
    if (hash === 0 && isGoal(homes)) store<i32>(chunk, link, CHUNK_GOAL);
    if (cost > register(HOPELESS_CHILD)) continue;

    // 4. Record the child.
    store<i32>(child, cost, CHILD_COST);
    store<i32>(child, hash, CHILD_HASH);
    store<i32>(child, link, CHILD_LINK);
    const score = cost + inline.always(aroundBlank(codes, from, nextAxis));
    store<i32>(child, score, CHILD_SCORE);
    child += CHILD_BYTES;
    store<i32>(chunk, min(score, load<i32>(chunk, CHUNK_BEST)), CHUNK_BEST);
  }
  store<i32>(chunk, child, CHUNK_END);
  inline.always(slide(homes, places, codes, to, blank, -step));
}

export function expandChunk(number: i32): void {
  const chunk = register(CHUNKS) + number * register(CHUNK_BYTES);
  store<i32>(chunk, chunk + CHUNK_HEADER, CHUNK_END);
  store<i32>(chunk, i32.MAX_VALUE, CHUNK_BEST);
  store<i32>(chunk, 0, CHUNK_GOAL);
  refreshMemo();
  const stride = register(STRIDE);
  const end = min((number + 1) * CHUNK_NODES, register(SURVIVOR_COUNT));
  for (let index = number * CHUNK_NODES; index < end; index++) {
    const node = register(NODES) + index * register(NODE_BYTES);
    build(node, register(SURVIVORS) + index * CHILD_BYTES);
    const along = load<u8>(node, NODE_AXIS) ? stride : 1;
    scoreSlides(node, index, -along, stride + 1 - along, chunk);
    scoreSlides(node, index, along, stride + 1 - along, chunk);
  }
}
