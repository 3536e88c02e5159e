import { matchTiles } from "@slidewise/assignment";
import { adapted, type Board, endsInLastCell, movesAlong, type Search, type Strategy } from "@slidewise/core";
import { ScratchBoard } from "./scratch-board.ts";

/**
 * `greedy` for goals that have the blank last, such as the contest's. A bundle of it needs no adapter.
 *
 * It fills the rows from the top, then the last two rows column by column.
 */
export const rowByRow: Strategy = {
  name: "greedy",
  supports: endsInLastCell,
  *solve(board: Board, { budget }): Search {
    const { height, width } = board;
    const scratch = new ScratchBoard(width, matchTiles(board), budget);

    // The last tile of a line cannot enter without moving the one before it, so the two go in together.
    const fillPair = (first: number, second: number): void => {
      scratch.bring(first);
      scratch.bring(second, first);
      scratch.lock(first, second);
    };

    const lastTwoRows = (height - 2) * width;
    for (let rowStart = 0; rowStart < lastTwoRows; rowStart += width) {
      const pair = rowStart + width - 2;
      for (let cell = rowStart; cell < pair; cell++) {
        scratch.bring(cell);
        scratch.lock(cell);
      }
      fillPair(pair, pair + 1);
    }
    const lastSquare = lastTwoRows + width - 2;
    for (let cell = lastTwoRows; cell < lastSquare; cell++) fillPair(cell, cell + width);

    // The last square can only turn, so one tile and the blank settle it.
    scratch.bring(lastSquare);
    scratch.bring(height * width - 1, lastSquare);

    if (!scratch.isSolved()) throw new RangeError("the board is unsolvable");
    yield movesAlong(board, scratch.path);
    return { lowerBound: 0 };
  },
};

/**
 * `greedy.solve(board, context).next().value` solves any solvable board in milliseconds, far from optimally.
 *
 * It takes every size, goal and metric, and always finishes, whatever the budget.
 */
export const greedy: Strategy = /* @__PURE__ */ adapted(rowByRow);
