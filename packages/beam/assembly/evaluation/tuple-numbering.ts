// Which weights a tuple has. A trio is three cells in a line, and a box is two trios side by side. A cell shows a symbol:
// 0 for the hole, or its way home, which a trio clips to 2 and a box to 1. A key has the symbols as its digits.
import {
  BOX_KEYS,
  BOX_SYMBOLS,
  HALF_BOX_KEYS,
  TETROMINO_KEYS,
  TRIO_SYMBOLS,
  TUPLE_ENTRIES,
  TUPLE_WEIGHTS,
} from "../../src/model/sizes";
import { clamp } from "../geometry";
import { tuples } from "../model.generated";

const L = 0;
const T = 1;
const Z = 2;

// The bits of a mirror.
const ALONG = 1;
const ACROSS = 2;

function symbolOf(along: i32, across: i32, sight: i32): i32 {
  return 1 + (clamp(across, sight) + sight) * (2 * sight + 1) + clamp(along, sight) + sight;
}

/** What a tile on a trio's `cell` adds to its box's key in the low half, and to its own key in the high half. */
export function keyPartOf(along: i32, across: i32, cell: i32): i32 {
  let inBox = symbolOf(along, across, 1);
  let inTrio = symbolOf(along, across, 2);
  for (let digit = 0; digit < cell; digit++) {
    inBox *= BOX_SYMBOLS;
    inTrio *= TRIO_SYMBOLS;
  }
  return inBox | (inTrio << 16);
}

function mirrored(symbol: i32, side: i32, mirror: i32): i32 {
  const along = (symbol - 1) % side;
  const across = (symbol - 1) / side;
  const image = (mirror & ACROSS ? side - 1 - across : across) * side + (mirror & ALONG ? side - 1 - along : along);
  return symbol ? 1 + image : 0;
}

/** The key of a trio's mirror image, with its first cell as the highest digit. */
function imageOf(key: i32, side: i32, mirror: i32): i32 {
  const radix = side * side + 1;
  const first = mirrored(key % radix, side, mirror);
  const middle = mirrored((key / radix) % radix, side, mirror);
  const last = mirrored(key / (radix * radix), side, mirror);
  return mirror & ALONG ? (last * radix + middle) * radix + first : (first * radix + middle) * radix + last;
}

export function bakeImages(): void {
  for (let index = 0; index < 4 * HALF_BOX_KEYS; index++) {
    store<u16>(2 * index, imageOf(index >> 2, 3, index & 3), tuples.IMAGES);
  }
}

function halfOfImage(box: i32, half: i32, mirror: i32): i32 {
  const key = half ^ (mirror >> 1) ? box / HALF_BOX_KEYS : box % HALF_BOX_KEYS;
  return load<u16>(2 * (4 * key + mirror), tuples.IMAGES);
}

/** The key of a shape in a box's mirror image. An L and a T have all of the first trio, and a Z has two of each. */
function tetromino(box: i32, shape: i32, mirror: i32): i32 {
  const first = inline.always(halfOfImage(box, 0, mirror));
  const second = inline.always(halfOfImage(box, 1, mirror));
  if (shape === Z) return (first - (first % BOX_SYMBOLS)) * BOX_SYMBOLS + (second % (BOX_SYMBOLS * BOX_SYMBOLS));
  return first * BOX_SYMBOLS + ((shape === L ? second : second / BOX_SYMBOLS) % BOX_SYMBOLS);
}

/** A box weighs as much as its four Ls, two Ts and two Zs. A T or a Z is its own mirror image, so it has two keys. */
function partOfBox(box: i32, part: i32): i32 {
  if (part < 4) return inline.always(tetromino(box, L, part));
  const shape = part < 6 ? T : Z;
  const mirror = part & 1 ? ACROSS : 0;
  const twin = mirror ^ (shape === T ? ALONG : ALONG | ACROSS);
  return shape * TETROMINO_KEYS + inline.always(min(tetromino(box, shape, mirror), tetromino(box, shape, twin)));
}

function partOfTrio(key: i32): i32 {
  let least = i32.MAX_VALUE;
  for (let mirror = 0; mirror < 4; mirror++) least = min(least, imageOf(key, 5, mirror));
  return 3 * TETROMINO_KEYS + least;
}

/** Motifs are numbered by view. Each view has its boxes by key, and then its trios. */
export function partCountOf(tuple: i32): i32 {
  return tuple % TUPLE_ENTRIES < BOX_KEYS ? 8 : 1;
}

/** The address of one of the floats that a tuple weighs the sum of. */
export function weightOfPart(tuple: i32, part: i32): i32 {
  const key = tuple % TUPLE_ENTRIES;
  const inView = key < BOX_KEYS ? partOfBox(key, part) : partOfTrio(key - BOX_KEYS);
  return tuples.STATIC_WEIGHTS + 4 * ((tuple / TUPLE_ENTRIES) * TUPLE_WEIGHTS + inView);
}
