// The distinct orders of a group's tiles, numbered as in a dictionary. Tiles of one kind are interchangeable.
import type { Steps } from "../steps.ts";
import { choose } from "./cell-sets.ts";

const ORDERS_PER_STEP = 4096;

/** For a group with `copies[kind]` tiles of each kind. */
export function countOrders(copies: readonly number[]): number {
  let size = 0;
  let count = 1;
  for (const added of copies) {
    size += added;
    count *= choose(size, added);
  }
  return count;
}

/** The number of the order that `kinds` has after `swaps`. */
export function orderOf(kinds: readonly number[], swaps: readonly number[]): number {
  const swapped = [...kinds];
  for (const slot of swaps) swap(swapped, slot, slot + 1);
  return numberOf(swapped);
}

/** Fills in `shuffled[shuffle * count + order]`, the order after that shuffle. */
export function* writeShuffles(shuffled: Uint16Array, copies: readonly number[], shuffles: number[][]): Steps<void> {
  const count = countOrders(copies);
  const kinds = copies.flatMap((added, kind) => Array<number>(added).fill(kind));
  const swapped = new Uint16Array(kinds.length * count);
  for (let first = 0; first < count; first += ORDERS_PER_STEP, yield 0) {
    writeSwaps(swapped, kinds, first, Math.min(count, first + ORDERS_PER_STEP));
  }
  for (const [shuffle, slots] of shuffles.entries()) {
    compose(shuffled.subarray(shuffle * count, (shuffle + 1) * count), swapped, slots);
    if (count > ORDERS_PER_STEP) yield 0;
  }
}

function writeSwaps(swapped: Uint16Array, kinds: number[], first: number, end: number): void {
  const count = swapped.length / kinds.length;
  for (let order = first; order < end; order++, advance(kinds)) {
    for (let slot = 0; slot + 1 < kinds.length; slot++) {
      // A swap is its own inverse, so each pair is numbered once.
      if (kinds[slot] > kinds[slot + 1]) continue;
      swap(kinds, slot, slot + 1);
      const other = numberOf(kinds);
      swap(kinds, slot, slot + 1);
      swapped[slot * count + order] = other;
      swapped[slot * count + other] = order;
    }
  }
}

function compose(orders: Uint16Array, swapped: Uint16Array, slots: readonly number[]): void {
  const count = orders.length;
  for (let order = 0; order < count; order++) orders[order] = order;
  for (const slot of slots) {
    for (let order = 0; order < count; order++) orders[order] = swapped[slot * count + orders[order]];
  }
}

/** From the last slot back: of the orders of the kinds from a slot on, those that begin with a lower kind come first. */
function numberOf(kinds: readonly number[]): number {
  let number = 0;
  for (let slot = kinds.length - 1, orders = 1; slot >= 0; slot--) {
    let lower = 0;
    let equal = 1;
    for (let later = slot + 1; later < kinds.length; later++) {
      if (kinds[later] < kinds[slot]) lower++;
      else if (kinds[later] === kinds[slot]) equal++;
    }
    number += (orders * lower) / equal;
    orders = (orders * (kinds.length - slot)) / equal;
  }
  return number;
}

/** Steps to the next order in the dictionary, and returns whether there is one. */
export function advance(kinds: number[]): boolean {
  let rise = kinds.length - 2;
  while (rise >= 0 && kinds[rise] >= kinds[rise + 1]) rise--;
  if (rise < 0) return false;
  let larger = kinds.length - 1;
  while (kinds[larger] <= kinds[rise]) larger--;
  swap(kinds, rise, larger);
  for (let low = rise + 1, high = kinds.length - 1; low < high; ) swap(kinds, low++, high--);
  return true;
}

function swap(kinds: number[], a: number, b: number): void {
  const kind = kinds[a];
  kinds[a] = kinds[b];
  kinds[b] = kind;
}
