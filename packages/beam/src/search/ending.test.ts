import { layersFrom, shuffledBoard } from "@slidewise/conformance/tools";
import { goalOf, isSolved, legalMoves, slide, withRules } from "@slidewise/core";
import { expect, test } from "vitest";
import { writeKeys } from "../kernel/board-tables.ts";
import { HOLE } from "../kernel/codes.ts";
import { frameOf, onBoard } from "../kernel/frame.ts";
import { Grid } from "../kernel/grid.ts";
import { CELL_KEYS, FIXED_END, LABEL_KEYS } from "../kernel/layout.ts";
import { Ending } from "./ending.ts";

const grid = new Grid(10);
const words = new Int32Array(FIXED_END / 4);

function hashOf(board) {
  const { denseIndices, start } = frameOf(grid, board);
  const keyOf = (dense) => words[CELL_KEYS / 4 + grid.paddedOf(dense)];
  const terms = denseIndices.filter((dense) => start[dense] !== HOLE).map((dense) => [start[dense], dense]);
  return terms.reduce(
    (sum, [home, dense]) => (sum + Math.imul(words[LABEL_KEYS / 4 + home], keyOf(dense) - keyOf(home))) | 0,
    0,
  );
}

test.each([
  ["slides", 4, 3, 99, 4],
  ["slides", 3, 4, 2, 3],
  ["tiles", 4, 4, 99, 7],
  ["tiles", 5, 3, 3, 6],
])(
  "in %s on %ix%i with %i letters, it knows the true distance and way up to %i moves",
  (metric, height, width, letters, depth) => {
    const goal = withRules(goalOf(shuffledBoard({ height, width, letters, seed: 1 })), { metric });
    const frame = frameOf(grid, goal);
    writeKeys({ words }, frame, 1);
    const ending = new Ending(words, frame, metric === "tiles" ? 1 : Infinity, new Int32Array(2 ** 14));
    let distance = 0;
    for (const layer of layersFrom(goal)) {
      expect(layer.map((board) => ending.distanceOf(hashOf(board)))).toEqual(layer.map(() => distance));
      const [board] = layer;
      const parent = slide(board, legalMoves(board)[0]);
      const first = grid.paddedOf(frame.denseIndices[board.tiles.indexOf(0)]);
      const line = ending.finish(frameOf(grid, parent).start, first, hashOf(board));
      expect(line).toHaveLength(distance);
      expect(isSolved(onBoard(frame, line).reduce(slide, board))).toBe(true);
      if (distance++ === depth) break;
    }
  },
);

test("a far position that shares a near one's hash gets no line", () => {
  const board = shuffledBoard({ height: 4, width: 4, letters: 99, seed: 1 });
  const frame = frameOf(grid, board);
  writeKeys({ words }, frame, 1);
  const ending = new Ending(words, frame, Infinity, new Int32Array(2 ** 10));
  expect(ending.distanceOf(0)).toBe(0);
  expect(ending.finish(frame.start, grid.paddedOf(frame.denseIndices[legalMoves(board)[0]]), 0)).toBeUndefined();
});
