import { BLANK, type Board, metricOf } from "../../puzzle/board.ts";
import { type Fault, illegalMove, maxMovesOf } from "../../puzzle/replay.ts";
import { count, place, quote } from "../text.ts";
import { miscounted, misworded } from "./reading.ts";

const STEP = /(left|right|up|down|[LRUD])(\d*)|[^\s,;"'[\]()]+/gi;
const NOT_A_SLIDE = "is not a slide: write L, R, U or D and how many tiles, like L2DR2";

/**
 * Letters for the way that the tiles go, or the blank, each with an optional number of tiles. A count may come first.
 *
 * The blank's way has a letter a tile, so in slides a run of one letter is one move.
 */
export function readDirections(board: Board, text: string, moves: number[], mover = "tiles"): Fault | undefined {
  const { height, width, tiles } = board;
  let blank = tiles.indexOf(BLANK);
  let lastStep = 0;
  const most = maxMovesOf(board);
  const [announced = ""] = /^\d+(?=[\s,;]|$)/.exec(text) ?? [];
  let letters = 0;
  for (const [word, name, digits] of text.slice(announced.length).matchAll(STEP)) {
    letters++;
    const move = moves.length + 1;
    const amount = Number(digits || 1);
    if (!name || !amount) return misworded(move, word, NOT_A_SLIDE);
    const [row, column] = [Math.floor(blank / width), blank % width];
    const direction = (mover === "tiles" ? "LRUD" : "RLDU").indexOf(name[0].toUpperCase());
    const available = [width - 1 - column, column, height - 1 - row, row][direction];
    if (amount > available) {
      const reason =
        mover === "tiles"
          ? `slides ${count(amount, "tile")}, but with the blank at ${place(blank, width)}, ${available || "none"} can go that way`
          : `takes the blank from ${place(blank, width)} off the board`;
      return illegalMove(move, `${quote(word)} ${reason}`);
    }
    const step = [1, -1, width, -width][direction];
    if (metricOf(board) === "tiles") for (let done = 1; done < amount; done++) moves.push(blank + done * step);
    else if (mover === "blank" && step === lastStep) moves.pop();
    blank += amount * step;
    lastStep = step;
    if (moves.push(blank) > 2 * most) return undefined;
  }
  if (!announced || [moves.length, mover === "blank" && letters].includes(Number(announced))) return undefined;
  return miscounted(Number(announced), moves.length);
}
