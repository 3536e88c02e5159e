import type { Board } from "../../puzzle/board.ts";
import type { Fault } from "../../puzzle/replay.ts";
import { count, quote } from "../text.ts";

/** Adds the moves that it can read to `moves`, and gives what stopped it. */
export type Reader = (board: Board, text: string, moves: number[]) => Fault | undefined;

export function misworded(move: number, word: string, why: string): Fault {
  return { code: "malformed", move, message: `move ${move}, ${quote(word)}, ${why}` };
}

export function miscounted(announced: number, given: number, more = ""): Fault {
  return { code: "malformed", message: `the answer announces ${count(announced, "move")} but gives ${given}${more}` };
}

/** Commas, quotes and brackets only part words, so a list from any language reads as its items. */
export function wordsOf(text: string): string[] {
  return text.match(/[^\s,;"'[\]()]+/g) ?? [];
}

/** Whether a word is nothing but directions, like `left` or `L2DR`. */
export const isWay = (word: string): boolean =>
  /^[LRUD]/i.test(word) && !word.replace(/left|right|up|down|[LRUD\d]/gi, "");
