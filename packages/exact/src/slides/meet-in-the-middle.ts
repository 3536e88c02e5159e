import type { Solution } from "@slidewise/core";
import { BATCH } from "../node-table.ts";
import type { Progress, Steps } from "../steps.ts";
import type { LineGraph } from "./line-graph.ts";

/** The nodes of one depth on one side: the first's number, and how many. */
type NodeRange = [first: number, size: number];

/** Raises `proof` as it goes, and yields its work. Returns a shortest solution, or nothing if memory runs out. */
export function* meetInTheMiddle(graph: LineGraph, proof: Progress): Steps<Solution | undefined> {
  const { table, skipsShortLines } = graph;
  while (!table.hasRoom(BATCH + graph.roots)) if (!(yield* table.grow())) return undefined;

  // Each round keeps only what could lie on a solution of `limit` moves, and so refutes that length or finds it.
  for (;;) {
    let limit = proof.lowerBound;
    graph.restart();
    if (graph.solution) return graph.solution;
    // A side has every node up to `depth`, and has yet to expand the layers `waiting`: two if children skip a depth.
    const sides = [0, 2].map((root): { depth: number; waiting: NodeRange[] } =>
      skipsShortLines
        ? {
            depth: 2,
            waiting: [
              [root, 1],
              [root + 1, 1],
            ],
          }
        : { depth: 1, waiting: [[root, root === 0 ? 2 : table.count - root]] },
    );

    for (;;) {
      // 1. Any solution within the limit that is shorter than this has been seen.
      const unseen = sides[0].depth + sides[1].depth - (skipsShortLines ? 1 : 0);
      const isOptimal = (): boolean => (graph.solution?.length ?? Infinity) <= unseen;
      if (isOptimal()) return graph.solution;
      const exhausted = sides.some(({ waiting }) => waiting.every(([, size]) => size === 0));
      if (graph.pruned && (unseen > limit || exhausted)) break;
      if (exhausted && !graph.solution) throw new RangeError("the board is unsolvable");

      // 2. While nothing has been dropped, the round serves a higher limit as well.
      limit = Math.max(limit, unseen);
      proof.lowerBound = limit;

      // 3. Deepen the cheaper side by one move.
      const side = sides[0].waiting[0][1] <= sides[1].waiting[0][1] ? 0 : 1;
      const { depth, waiting } = sides[side];
      const [[first, size], ...later] = waiting;
      const firstChild = table.count;
      for (let node = first; node < first + size; ) {
        while (!table.hasRoom(BATCH)) if (!(yield* table.grow())) return undefined;
        const next = graph.expand(side, node, first + size, limit - depth);
        proof.nodes += next - node;
        yield graph.work;
        node = next;
        if (isOptimal()) return graph.solution;
      }
      sides[side] = { depth: depth + 1, waiting: [...later, [firstChild, table.count - firstChild]] };
    }
    proof.lowerBound = limit + 1;
  }
}
