import { shuffledBoard } from "@slidewise/conformance/tools";
import { microbench } from "@slidewise/microbench";
import { matchTiles } from "./match-tiles.ts";

function matching(side: number, letters: number): () => unknown {
  const board = shuffledBoard({ height: side, width: side, letters, seed: 1 });
  return () => matchTiles(board);
}

await microbench("assignment", {
  "matchTiles, 4x4, 26 letters": matching(4, 26),
  "matchTiles, 10x10, 26 letters": matching(10, 26),
  "matchTiles, 10x10, 2 letters": matching(10, 2),
  "matchTiles, 10x10, 1 letter": matching(10, 1),
});
