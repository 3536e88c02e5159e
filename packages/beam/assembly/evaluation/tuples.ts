// A search meets few of the two million tuples, so each is summed when it is first read. The memo holds the sum in
// steps above NOUGHT, or 0 until then. Threads share it: they write the same bytes, and seldom.
import { CODES, HOLE, SIGHT } from "../../src/kernel/codes";
import { BLANK_HOME, HEIGHT, WIDTH } from "../../src/kernel/layout";
import { SCORE_ONE } from "../../src/kernel/records";
import { BOX_KEYS, EMBEDDING_STEPS, HALF_BOX_KEYS, TUPLE_ENTRIES } from "../../src/model/sizes";
import { clamp, codeOf, register } from "../geometry";
import { traceTuple } from "../gradient/tuples";
import { DENSE_STRIDE, FIRST_DENSE, STRIDE } from "../grid";
import { TRACING, tuples } from "../model.generated";
import { TILE_CODES, tileOn } from "../scratch";
import { bakeImages, keyPartOf, partCountOf, weightOfPart } from "./tuple-numbering";

const NOUGHT = 128;

function keysOf(axis: i32, cell: i32): i32 {
  return tuples.KEYS + 4 * CODES * (3 * axis + cell);
}

export function bakeRows(): void {
  memory.fill(tuples.KEYS, 0, tuples.KEYS_SIZE);
  memory.fill(tuples.MEMO, 0, tuples.MEMO_SIZE);
  bakeImages();
  for (let rows = -SIGHT; rows <= SIGHT; rows++) {
    for (let columns = -SIGHT; columns <= SIGHT; columns++) {
      for (let cell = 0; cell < 3; cell++) {
        store<i32>(keysOf(0, cell) + 4 * codeOf(rows, columns), keyPartOf(columns, rows, cell));
        store<i32>(keysOf(1, cell) + 4 * codeOf(rows, columns), keyPartOf(rows, columns, cell));
      }
    }
  }
}

function remember(tuple: i32): i32 {
  let sum: f32 = 0;
  for (let part = 0; part < partCountOf(tuple); part++) sum += load<f32>(inline.always(weightOfPart(tuple, part)));
  const entry = NOUGHT + clamp(i32(nearest(sum * f32(EMBEDDING_STEPS))), NOUGHT - 1);
  store<u8>(tuple, entry, tuples.MEMO);
  return entry;
}

function entryOf(key: i32, first: i32, gain: i32): i32 {
  let entry: i32 = load<u8>(key + (tuples.MEMO + first));
  if (!entry) entry = remember(first + key);
  if (TRACING) traceTuple(first + key, gain, f32(entry - NOUGHT) / f32(EMBEDDING_STEPS));
  return entry;
}

function keyPartAt(code: i32, axis: i32, cell: i32): i32 {
  return load<i32>((i32(load<u8>(code)) << 2) + inline.always(keysOf(axis, cell)));
}

/** Both keys of the trio whose first code is at an address. */
function keysAt(code: i32, axis: i32, step: i32): i32 {
  return inline.always(
    keyPartAt(code, axis, 0) + keyPartAt(code + step, axis, 1) + keyPartAt(code + 2 * step, axis, 2),
  );
}

function scaled(sum: i32, count: i32, gain: i32): i32 {
  return i32(f32(sum - count * NOUGHT) * load<f32>(gain) * (f32(SCORE_ONE) / f32(EMBEDDING_STEPS)));
}

/** The tuples along an axis of a grid of codes. */
function costAlong(codes: i32, stride: i32, view: i32, axis: i32): i32 {
  const along = axis ? stride : 1;
  const across = axis ? 1 : stride;
  const places = register(axis ? HEIGHT : WIDTH) - 2;
  const lines = register(axis ? WIDTH : HEIGHT);
  const boxGain = tuples.GAINS + 8 * view;
  const firstBox = view * TUPLE_ENTRIES;
  let boxes = 0;
  let trios = 0;
  for (let first = codes; first < codes + places * along; first += along) {
    let keys = inline.always(keysAt(first, axis, along));
    trios += inline.always(entryOf(keys >> 16, firstBox + BOX_KEYS, boxGain + 4));
    for (let code = first + across, end = first + lines * across; code < end; code += across) {
      const before = keys & 0xffff;
      keys = inline.always(keysAt(code, axis, along));
      trios += inline.always(entryOf(keys >> 16, firstBox + BOX_KEYS, boxGain + 4));
      boxes += inline.always(entryOf(before + HALF_BOX_KEYS * (keys & 0xffff), firstBox, boxGain));
    }
  }
  return scaled(boxes, places * (lines - 1), boxGain) + scaled(trios, places * lines, boxGain + 4);
}

function costOnBoard(scratch: i32): i32 {
  const codes = scratch + TILE_CODES + STRIDE + 1;
  return inline.always(costAlong(codes, STRIDE, 0, 0) + costAlong(codes, STRIDE, 0, 1));
}

function costInGoal(scratch: i32): i32 {
  const byHome = scratch + tuples.CODE_BY_HOME;
  for (let first = STRIDE + 1, last = register(HEIGHT) * STRIDE + 1; first <= last; first += STRIDE) {
    for (let cell = first + register(WIDTH) - 1; cell >= first; cell--) {
      store<u8>(byHome + inline.always(tileOn(scratch, cell, 0)), load<u8>(scratch + cell, TILE_CODES));
    }
  }
  store<u8>(byHome + register(BLANK_HOME), HOLE);
  const codes = byHome + FIRST_DENSE;
  return inline.always(costAlong(codes, DENSE_STRIDE, 1, 0) + costAlong(codes, DENSE_STRIDE, 1, 1));
}

export function periodicCost(scratch: i32): i32 {
  return costOnBoard(scratch) + costInGoal(scratch);
}
