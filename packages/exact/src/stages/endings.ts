import { ANY, BLANK, type Board, distanceBetween, filledWith, goalOf, leftoversOf } from "@slidewise/core";
import { advance } from "../patterns/orders.ts";
import { countArrangements } from "../puzzle.ts";

/** The cells of all the endings together. More would take too long to list. */
const MOST_CELLS = 2 ** 20;

/**
 * The whole goals at which a shortest solution of an unmet stage may end, or nothing if they are too many. A last move
 * can always stop once the cells that count are right, which leaves a free blank beside one of them.
 */
export function endingsOf(board: Board): number[][] | undefined {
  const goal = goalOf(board).tiles;
  const leftovers = leftoversOf(board);
  if (countArrangements(leftovers) * goal.length > MOST_CELLS) return undefined;
  const counted = [...goal.keys()].filter((cell) => goal[cell] !== ANY);
  const mayEndAt = (blank: number): boolean => counted.some((cell) => distanceBetween(board.width, cell, blank) <= 1);
  const endings: number[][] = [];
  const order = leftovers.toSorted((a, b) => a - b);
  do {
    const ending = filledWith(goal, order);
    if (mayEndAt(ending.indexOf(BLANK))) endings.push(ending);
  } while (advance(order));
  return endings;
}
