import { runStrategy, shuffledBoard } from "@slidewise/conformance/tools";
import { createRandom } from "@slidewise/core";
import { microbench } from "@slidewise/microbench";
import { MinHeap } from "./min-heap.ts";
import { weightedAstar } from "./weighted-astar.ts";

function solving(side: number, work: number): () => unknown {
  const board = shuffledBoard({ height: side, width: side, letters: 26, seed: 1 });
  return () => runStrategy(weightedAstar, board, { work });
}

const random = createRandom(1);
const values = Array.from({ length: 10_000 }, () => random(2 ** 32));
const heap = new MinHeap(values.length);

await microbench("weighted-astar", {
  "heap, 10,000 in and out": () => {
    for (const value of values) heap.push(value);
    while (heap.size > 0) heap.pop();
  },
  "first answer, 10x10": solving(10, 0),
  "1,000,000 units of work, 6x6": solving(6, 1_000_000),
});
