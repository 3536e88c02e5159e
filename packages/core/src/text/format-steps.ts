import type { Board, Solution } from "../puzzle/board.ts";
import { movedTiles, slide } from "../puzzle/moves.ts";
import { namesOf, type WrittenBoard } from "../puzzle/naming.ts";

/** More tiles than this are named by the first and the last. */
const MOST_NAMED = 3;

/** `describeMove(parseBoard("1 2 3/4 5 6/0 7 8"), 8)` is `"Slide 7 and 8 left"`. Throws a `RangeError` if it is illegal. */
export function describeMove(board: Board | WrittenBoard, cell: number): string {
  const moved = movedTiles(board, cell);
  const all = namesOf(board);
  const names = moved.map(({ from }) => all[from]);
  const step = moved[0].to - moved[0].from;
  const way = Math.abs(step) === 1 ? (step > 0 ? "right" : "left") : step > 0 ? "down" : "up";
  const last = names.pop();
  if (moved.length > MOST_NAMED) return `Slide the ${moved.length} tiles from ${names[0]} to ${last} ${way}`;
  return `Slide ${names.length > 0 ? `${names.join(", ")} and ` : ""}${last} ${way}`;
}

/** The start, and then the board after each move under its words. It comes in pieces, as a long answer's is huge. */
export function* formatSteps(start: Board | WrittenBoard, moves: Solution): Generator<string, void, void> {
  const cellWidth = Math.max(...namesOf(start).map(({ length }) => length));
  const pictureOf = (position: Board): string =>
    namesOf(position)
      .map((name, cell) => `${name.padStart(cellWidth)}${(cell + 1) % start.width === 0 ? "\n" : " "}`)
      .join("");
  yield `Start\n${pictureOf(start)}`;
  let board = start;
  for (const [made, cell] of moves.entries()) {
    const words = describeMove(board, cell);
    board = { ...board, tiles: slide(board, cell).tiles };
    yield `\n${made + 1}. ${words}\n${pictureOf(board)}`;
  }
}
