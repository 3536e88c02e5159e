import { shuffledBoard } from "@slidewise/conformance/tools";
import { workBudget } from "@slidewise/core";
import { microbench } from "@slidewise/microbench";
import { greedy } from "./greedy.ts";

function solving(height: number, width: number): () => unknown {
  const board = shuffledBoard({ height, width, letters: 26, seed: 1 });
  return () => greedy.solve(board, { budget: workBudget(0), seed: 1, memoryBytes: 0, best: () => undefined }).next();
}

await microbench("greedy", {
  "solve, 4x4": solving(4, 4),
  "solve, 2x10": solving(2, 10),
  "solve, 10x10": solving(10, 10),
});
