import type { Fault } from "../../puzzle/replay.ts";

/** The moves that could be read, and what stopped the reading. */
export interface Reading {
  readonly moves: number[];
  readonly fault?: Fault;
}

/** Commas, quotes and brackets only part words, so a list from any language reads as its items. */
export function wordsOf(text: string): string[] {
  return text.match(/[^\s,;"'[\]()]+/g) ?? [];
}

/** Whether a word is nothing but directions, like `left` or `L2DR`. */
export const isWay = (word: string): boolean =>
  /^[LRUD]/i.test(word) && !word.replace(/left|right|up|down|[LRUD\d]/gi, "");
