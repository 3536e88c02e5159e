// Compares matchings under weighted A*, at equal work, on one shuffled board of each shape.
import { assignment } from "@slidewise/assignment";
import { runStrategy, shuffledBoard } from "@slidewise/conformance/tools";
import { type Board, isSolvable, type Strategy } from "@slidewise/core";
import { weightedAstar } from "../src/index.ts";

const WORK = 3_000_000;
const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Equal tiles take their goal cells in reading order. If that is unsolvable, the first two equal tiles trade. */
function inReadingOrder(board: Board): Board {
  const byLabel = [...board.tiles.keys()].sort((a, b) => board.tiles[a] - board.tiles[b]);
  const tiles = board.tiles.map((_, cell) => byLabel.indexOf(cell));
  if (!isSolvable({ ...board, tiles })) {
    const rank = byLabel.findIndex((cell, index) => board.tiles[cell] === board.tiles[byLabel[index + 1]]);
    tiles[byLabel[rank]]++;
    tiles[byLabel[rank + 1]]--;
  }
  return { ...board, tiles };
}

function scoreOf(strategy: Strategy, board: Board): number {
  const moves = runStrategy(strategy, board, { work: WORK }).best?.length ?? Infinity;
  return (board.height * board.width * (board.height + board.width)) / (moves + 1);
}

for (const letters of [26, 4]) {
  const totals = { arbitrary: 0, cheapest: 0, several: 0 };
  for (const height of SIDES) {
    for (const width of SIDES.filter((side) => side >= height)) {
      const board = shuffledBoard({ height, width, letters, seed: 10 * height + width });
      totals.arbitrary += scoreOf(weightedAstar, inReadingOrder(board));
      totals.cheapest += scoreOf(weightedAstar, board);
      totals.several += scoreOf(assignment(weightedAstar), board);
    }
  }
  const gain = (total: number): string => (total / totals.arbitrary).toFixed(3);
  console.log(`${letters} letters: weighted-astar ${gain(totals.cheapest)}, assignment ${gain(totals.several)}`);
}
