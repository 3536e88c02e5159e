// Builds a layer's nodes and scores their children. Chunks share nothing, so any thread may take any of them.
import { WALL } from "../../src/kernel/codes";
import {
  CHUNK_BYTES,
  CHUNKS,
  HOPELESS_CHILD,
  NODE_BYTES,
  NODES,
  PERIODIC,
  SURVIVOR_COUNT,
  SURVIVORS,
} from "../../src/kernel/layout";
import {
  CHILD_BYTES,
  CHILD_COST,
  CHILD_HASH,
  CHILD_LINK,
  CHILD_SCORE,
  CHUNK_BEST,
  CHUNK_END,
  CHUNK_GOAL,
  CHUNK_HEADER,
  CHUNK_NODES,
  NODE_COST,
  NODE_HASH,
  NODE_HEADING,
} from "../../src/kernel/records";
import { register } from "../geometry";
import { PADDED_BITS, STRIDE } from "../grid";
import { SINGLE_TILES } from "../model.generated";
import { BEST_CHILD, blankOf, OWN_KEY, OWN_RING, PARTIAL_SUM, put, setPlace, slide, tileOn } from "../scratch";
import { aroundBlank, stepGain } from "../terms.generated";
import { build, catchUp, fetchParents, updatePeriodicCost } from "./build";
import { guessOf, keyOf, learn, localEntryOf, ringOf, scoreWithCorrections } from "./corrections";
import { hashOfMove, isGoal } from "./hash";

function noteChild(scratch: i32, score: i32): void {
  store<i32>(scratch, min(score, load<i32>(scratch, BEST_CHILD)), BEST_CHILD);
}

/**
 * Scores the children in one direction, and returns the cell of the last tile that it moved. Each longer slide is the
 * one before and one more tile. A tile that steps shows on both of its cells, since nothing reads the blank's.
 */
function scoreMoves(scratch: i32, axis: i32, step: i32, parent: i32, chunk: i32): i32 {
  let cost = load<i32>(scratch, NODE_COST);
  let hash = load<i32>(scratch, NODE_HASH);
  let to = blankOf(scratch);
  const heading = SINGLE_TILES ? axis | (i32(step > 0) << 1) : axis ^ 1;
  do {
    // 1. The tile steps.
    const from = to + step;
    const tile = tileOn(scratch, from, 0);
    if (tile === WALL) break;
    inline.always(put(scratch, tile, to));
    // The guess is often a cache miss, so it is fetched first.
    const key = inline.always(keyOf(scratch, from, heading));
    const entry = inline.always(localEntryOf(scratch, from, key));
    const guess = inline.always(guessOf(entry, key));
    store<i32>(scratch, guess, PARTIAL_SUM);
    hash += inline.always(hashOfMove(tile, from, to));
    cost += inline.always(stepGain(scratch, axis, tile, min(from, to))) * ((-step >> 31) | 1);
    if (hash === 0 && isGoal(scratch, from)) store<i32>(chunk, parent | from, CHUNK_GOAL);
    if (SINGLE_TILES) setPlace(scratch, tile, from);
    to = from;

    // 2. A hopeless child ends here, before the terms round the blank are read.
    if (cost + guess > register(HOPELESS_CHILD)) {
      inline.always(noteChild(scratch, cost + guess));
      continue;
    }

    // 3. Record the child.
    const child = load<i32>(chunk, CHUNK_END);
    store<i32>(chunk, child + CHILD_BYTES, CHUNK_END);
    store<i32>(child, cost, CHILD_COST);
    store<i32>(child, hash, CHILD_HASH);
    store<i32>(child, parent | from, CHILD_LINK);
    const localScore = aroundBlank(scratch, from, heading);
    const score = inline.always(scoreWithCorrections(entry, key, ringOf(scratch, from, heading), cost, localScore));
    store<i32>(child, score, CHILD_SCORE);
    inline.always(noteChild(scratch, score));
  } while (!SINGLE_TILES);
  return to;
}

// Each axis has its own copy of the code, so that its offsets are constants.
function scoreRow(scratch: i32, step: i32, parent: i32, chunk: i32): i32 {
  return inline.always(scoreMoves(scratch, 0, step, parent, chunk));
}

function scoreColumn(scratch: i32, step: i32, parent: i32, chunk: i32): i32 {
  return inline.always(scoreMoves(scratch, 1, step, parent, chunk));
}

/** Two slides on one axis would merge, so the axes alternate. */
function scoreSlides(scratch: i32, parent: i32, chunk: i32): void {
  const blank = blankOf(scratch);
  if (load<u8>(scratch, NODE_HEADING)) {
    slide(scratch, scoreColumn(scratch, -STRIDE, parent, chunk), blank, STRIDE);
    scoreColumn(scratch, STRIDE, parent, chunk);
  } else {
    slide(scratch, scoreRow(scratch, -1, parent, chunk), blank, 1);
    scoreRow(scratch, 1, parent, chunk);
  }
}

/** Any way but back. Each step overwrites the last one's tile on the blank's cell, so none is undone. */
function scoreSteps(scratch: i32, parent: i32, chunk: i32): void {
  const heading = load<u8>(scratch, NODE_HEADING);
  if (heading !== 2) scoreRow(scratch, -1, parent, chunk);
  if (heading !== 3) scoreColumn(scratch, -STRIDE, parent, chunk);
  if (heading !== 0) scoreRow(scratch, 1, parent, chunk);
  if (heading !== 1) scoreColumn(scratch, STRIDE, parent, chunk);
}

export function expandChunk(scratch: i32, number: i32): void {
  const chunk = register(CHUNKS) + number * register(CHUNK_BYTES);
  store<i32>(chunk, chunk + CHUNK_HEADER, CHUNK_END);
  store<i32>(chunk, i32.MAX_VALUE, CHUNK_BEST);
  store<i32>(chunk, 0, CHUNK_GOAL);
  catchUp(scratch);
  const first = number * CHUNK_NODES;
  const end = min(first + CHUNK_NODES, register(SURVIVOR_COUNT));
  fetchParents(scratch, register(SURVIVORS) + first * CHILD_BYTES, register(SURVIVORS) + end * CHILD_BYTES);
  for (let index = first; index < end; index++) {
    const survivor = register(SURVIVORS) + index * CHILD_BYTES;
    const node = register(NODES) + index * register(NODE_BYTES);
    build(scratch, survivor, node);
    const revision = SINGLE_TILES && register(PERIODIC) ? updatePeriodicCost(scratch, node) : 0;
    store<i32>(scratch, i32.MAX_VALUE, BEST_CHILD);
    if (SINGLE_TILES) scoreSteps(scratch, index << PADDED_BITS, chunk);
    else scoreSlides(scratch, index << PADDED_BITS, chunk);
    const best = load<i32>(scratch, BEST_CHILD);
    store<i32>(chunk, min(best, load<i32>(chunk, CHUNK_BEST)), CHUNK_BEST);
    const key = load<i32>(scratch, OWN_KEY);
    const entry = inline.always(localEntryOf(scratch, blankOf(scratch), key));
    learn(entry, key, load<i32>(scratch, OWN_RING), load<i32>(survivor, CHILD_SCORE), best - revision);
  }
}
