import { boardOf, runStrategy, scrambledBoard, shuffledBoard } from "@slidewise/conformance/tools";
import { type Board, withRules } from "@slidewise/core";
import { greedy } from "@slidewise/greedy";
import { microbench } from "@slidewise/microbench";
import { tablesFor } from "../test/tools.ts";
import { exact } from "./exact.ts";
import { forgetTables } from "./kernel/workspace.ts";
import { shorten } from "./shorten/shorten.ts";
import { createBound } from "./slides/bound.ts";

function proving(board: Board): () => unknown {
  return () => {
    forgetTables();
    return runStrategy(exact, board, { work: Infinity });
  };
}

function shortening(board: Board): () => unknown {
  const known = runStrategy(greedy, board, { work: Infinity }).best;
  return () => runStrategy(shorten, board, { work: 1e6, known });
}

/** A fixed number of nodes, with tables that are already built. */
function searching(board: Board, size: number): () => unknown {
  const { search } = tablesFor(board, size);
  return () => {
    const progress = { lowerBound: 1, nodes: 0 };
    for (const _step of search(board, progress)) if (progress.nodes >= 1e6) break;
  };
}

function building(board: Board, size: number): () => unknown {
  return () => tablesFor(board, size).workspace.close(Infinity);
}

const twentyFour = withRules(shuffledBoard({ height: 5, width: 5, letters: 99, seed: 1 }), { metric: "tiles" });
const nineteen = shuffledBoard({ height: 4, width: 5, letters: 99, seed: 1 });
const fifteen = shuffledBoard({ height: 4, width: 4, letters: 15, seed: 2 });
const large = shuffledBoard({ height: 10, width: 10, letters: 26, seed: 1 });

const light = scrambledBoard({ height: 10, width: 10, letters: 26, seed: 1 }, 8);
const goal = scrambledBoard({ height: 10, width: 10, letters: 26, seed: 1 }, 0);
const bound = createBound(10, 10, Int32Array.from(goal.tiles));
const tiles = Int32Array.from(light.tiles);
const blank = tiles.indexOf(0);

await microbench("exact", {
  "bound, 10x10": () => bound(tiles, blank, true, 9),
  "a million nodes, 5x5 in tiles with tables of 5": searching(twentyFour, 5),
  "a million nodes, 4x5 in slides with tables of 5": searching(nineteen, 5),
  "build tables of 5, 5x5 in tiles": building(twentyFour, 5),
  "build tables and prove, 4x4 in slides": proving(fifteen),
  "build tables and prove, 4x4 in tiles": proving(withRules(fifteen, { metric: "tiles" })),
  "shorten for 1e6 work, 10x10 in slides": shortening(large),
  "shorten for 1e6 work, 10x10 in tiles": shortening(withRules(large, { metric: "tiles" })),
  "prove, 8 slides on 10x10": proving(light),
  "prove, 3x3 of 20 moves": proving(boardOf("hfg bed c_a")),
  "prove, deepest 3x4": proving(boardOf("g_ba dcfe hkji")),
  "prove, deepest 2x6": proving(boardOf("fedba_ kjcihg")),
});
