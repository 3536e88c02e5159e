import { BLANK, type Board, metricOf } from "../../puzzle/board.ts";
import { illegalMove, maxMovesOf } from "../../puzzle/replay.ts";
import { count, place, quote } from "../text.ts";
import type { Reading } from "./reading.ts";

const STEP = /(left|right|up|down|[LRUD])(\d*)|[^\s,;"'[\]()]+/gi;

/**
 * Letters for the way that the tiles go, or the blank, each with an optional number of tiles. A count may come first.
 *
 * The blank's way has a letter a tile, so in slides a run of one letter is one move.
 */
export function readDirections(board: Board, text: string, mover: "tiles" | "blank"): Reading {
  const { height, width, tiles } = board;
  const moves: number[] = [];
  let blank = tiles.indexOf(BLANK);
  let lastStep = 0;
  const most = maxMovesOf(board);
  const [announced = ""] = /^\d+(?=[\s,;]|$)/.exec(text) ?? [];
  let letters = 0;
  for (const [word, name, digits] of text.slice(announced.length).matchAll(STEP)) {
    letters++;
    const move = moves.length + 1;
    const amount = Number(digits || 1);
    if (!name || amount === 0) {
      const message = `move ${move}, ${quote(word)}, is not a slide: write L, R, U or D and how many tiles, like L2DR2`;
      return { moves, fault: { code: "malformed", move, message } };
    }
    const [row, column] = [Math.floor(blank / width), blank % width];
    const direction = (mover === "tiles" ? "LRUD" : "RLDU").indexOf(name[0].toUpperCase());
    const available = [width - 1 - column, column, height - 1 - row, row][direction];
    if (amount > available) {
      const reason =
        mover === "tiles"
          ? `slides ${count(amount, "tile")}, but with the blank at ${place(blank, width)}, ${available || "none"} can go that way`
          : `takes the blank from ${place(blank, width)} off the board`;
      return { moves, fault: illegalMove(move, `${quote(word)} ${reason}`) };
    }
    const step = [1, -1, width, -width][direction];
    if (metricOf(board) === "tiles") for (let done = 1; done < amount; done++) moves.push(blank + done * step);
    else if (mover === "blank" && step === lastStep) moves.pop();
    blank += amount * step;
    lastStep = step;
    if (moves.push(blank) > 2 * most) return { moves };
  }
  if (!announced || [moves.length, mover === "blank" && letters].includes(Number(announced))) return { moves };
  const message = `the answer announces ${count(Number(announced), "move")} but gives ${moves.length}`;
  return { moves, fault: { code: "malformed", message } };
}
