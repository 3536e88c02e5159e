import { generateBoard, type Strategy, workBudget } from "@slidewise/core";
import { greedy } from "@slidewise/greedy";
import { microbench } from "@slidewise/microbench";
import { portfolio } from "./index.ts";

const board = generateBoard(2, { height: 10, width: 10 });
const run = (strategy: Strategy): unknown =>
  Array.from(strategy.solve(board, { budget: workBudget(1e6), seed: 1, memoryBytes: 2 ** 26, best: () => undefined }));
const wrapped = portfolio([{ strategy: greedy }]);

await microbench("portfolio, on a 10x10 board", {
  "greedy alone": () => run(greedy),
  "greedy, verified by a portfolio": () => run(wrapped),
});
