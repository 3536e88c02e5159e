import { microbench } from "@slidewise/microbench";
import { goalOf, legalMoves, slide } from "./index.ts";

const board = { height: 10, width: 10, tiles: Array.from({ length: 100 }, (_, cell) => cell) };

await microbench("core", {
  "slide, 10x10": () => slide(board, 9),
  "legalMoves, 10x10": () => legalMoves(board),
  "goalOf, 10x10": () => goalOf(board),
});
