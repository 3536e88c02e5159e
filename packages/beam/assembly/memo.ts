// The positions of a layer are much alike, so over nine in ten of their blocks have been scored already.
// Each thread remembers its own, since a shared table would bounce between the cores' caches.
import { MEMO_BITS, MEMO_BYTES, WEIGHTS_EDITION } from "../src/layout";
import { block, isWhole, total } from "./networks";
import { register } from "./node";

let memo = 0;
let edition = -1;

/** Gives this instance MEMO_BYTES from `address` on. */
export function placeMemo(address: i32): void {
  memo = address;
}

/** Forgets the blocks that were scored with other weights. Call before `blockCost` whenever those may have changed. */
export function refreshMemo(): void {
  if (edition === register(WEIGHTS_EDITION)) return;
  edition = register(WEIGHTS_EDITION);
  memory.fill(memo, 0, MEMO_BYTES);
}

function remember(entry: i32, key: i32, codes: i32, cell: i32, stride: i32): void {
  store<i32>(entry, key);
  store<i32>(entry, inline.always(isWhole(codes + cell, stride) ? total(block(codes, cell, stride)) : 0), 4);
}

/** The block whose top left is `cell`. Its four codes are the key, and its cell follows from the key and the entry. */
export function blockCost(codes: i32, cell: i32, stride: i32): i32 {
  const corner = codes + cell;
  const key = (i32(load<u16>(corner)) << 16) | load<u16>(corner + stride);
  const entry = memo + ((((key * 0x2c1b3c6d) >>> (32 - MEMO_BITS)) ^ cell) << 3);
  if (load<i32>(entry) !== key) remember(entry, key, codes, cell, stride);
  return load<i32>(entry, 4);
}
