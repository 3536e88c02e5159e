import { MAX_CELLS } from "../kernel/layout.ts";

const STRIDE = 32;
const BINOMIALS = /* @__PURE__ */ pascalsTriangle();

function pascalsTriangle(): Int32Array {
  const triangle = new Int32Array(STRIDE * STRIDE);
  for (let n = 0; n <= MAX_CELLS; n++) {
    triangle[n * STRIDE] = 1;
    for (let k = 1; k <= n; k++) {
      triangle[n * STRIDE + k] = triangle[(n - 1) * STRIDE + k - 1] + triangle[(n - 1) * STRIDE + k];
    }
  }
  return triangle;
}

export function choose(n: number, k: number): number {
  return BINOMIALS[n * STRIDE + k];
}

export function sizeOf(set: number): number {
  const pairs = set - ((set >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** How many of the set's cells come before `cell`. */
export function slotOf(set: number, cell: number): number {
  return sizeOf(set & ((1 << cell) - 1));
}

function firstOf(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/** The set's place among those of its size, in ascending order. */
export function rankOf(set: number): number {
  let rank = 0;
  for (let rest = set, size = 1; rest; rest &= rest - 1, size++) rank += choose(firstOf(rest), size);
  return rank;
}

/** The set of the next rank. */
export function nextSet(set: number): number {
  const carried = set + (set & -set);
  return carried | ((set ^ carried) >>> (firstOf(set) + 2));
}
