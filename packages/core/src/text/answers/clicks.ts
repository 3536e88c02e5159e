import type { Board } from "../../puzzle/board.ts";
import { type Fault, illegalMove } from "../../puzzle/replay.ts";
import { quote } from "../text.ts";
import { miscounted, misworded, wordsOf } from "./reading.ts";

/** The contest's output: the number of moves, then a row and a column for each. The first of both is `origin`. */
export function readClicks({ height, width }: Board, text: string, moves: number[], origin = 1): Fault | undefined {
  const [announced = "", ...words] = wordsOf(text);
  const stop = (message: string): Fault => ({ code: "malformed", message });
  if (!/^\d+$/.test(announced)) return stop(`${quote(announced)} is not a number of moves`);
  const expected = Number(announced);
  const given = Math.floor(words.length / 2);
  if (words.length % 2 === 1 && Math.abs(words.length - 2 * expected) > 1) {
    return miscounted(expected, given, " and a half: it must be the number of moves, then a row and a column for each");
  }
  for (let move = 1; move <= Math.min(expected, Math.ceil(words.length / 2)); move++) {
    const click = words.slice(2 * move - 2, 2 * move).join(" ");
    if (!/^-?\d+ -?\d+$/.test(click)) return misworded(move, click, "is not a row and a column");
    const [row, column] = click.split(" ").map(Number);
    if (Math.min(row, column) < origin || row - origin >= height || column - origin >= width) {
      const reason = `row ${row}, column ${column} is off the ${height}x${width} board, whose cells count from ${origin}`;
      return illegalMove(move, reason);
    }
    moves.push((row - origin) * width + column - origin);
  }
  if (words.length === 2 * expected + 1) return stop(`${quote(words[2 * expected])} follows the last move`);
  return words.length === 2 * expected ? undefined : miscounted(expected, given);
}
