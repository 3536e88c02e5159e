import { type Board, type Context, isSolved, type Search, type Solution, type Strategy } from "@slidewise/core";
import { LineGraph } from "./line-graph.ts";
import { BATCH } from "./node-table.ts";

const HEARTBEAT_WORK = 50_000;

/**
 * `exact.solve(board, context)` yields a shortest solution and returns its length as the lower bound.
 *
 * It is a breadth-first search from both ends. With 256 MiB it proves every board of up to 12 cells, and beyond that
 * light scrambles and boards of few letters. If `context.best()` is optimal, it proves so and may yield nothing.
 * Out of budget or memory, it returns the bound that it has reached.
 */
export const exact: Strategy = {
  name: "exact",
  *solve(board: Board, context: Context): Search {
    if (isSolved(board)) {
      yield [];
      return { lowerBound: 0 };
    }
    const graph = new LineGraph(board, context.memoryBytes);
    const proof = { lowerBound: 1 };
    const steps = meetInTheMiddle(graph, proof);
    let unreported = 0;
    while (context.budget.remainingMs() > 0 && proof.lowerBound < (context.best()?.length ?? Infinity)) {
      const step = steps.next();
      if (step.done) {
        if (!step.value) break;
        yield step.value;
        return { lowerBound: step.value.length };
      }
      context.budget.spend(step.value);
      unreported += step.value;
      if (unreported >= HEARTBEAT_WORK) {
        unreported = 0;
        yield;
      }
    }
    return proof;
  },
};

/** Raises `proof` as it goes, and yields its work. Returns a shortest solution, or nothing if memory runs out. */
function* meetInTheMiddle(graph: LineGraph, proof: { lowerBound: number }): Generator<number, Solution | undefined> {
  const { table } = graph;
  if (!(yield* table.grow()) || !table.hasRoom(BATCH)) return undefined;

  // Each round keeps only what could lie on a solution of `limit` moves, and so refutes that length or finds it.
  for (;;) {
    let limit = proof.lowerBound;
    let solution = graph.restart();
    if (solution) return solution;
    const layers = [0, 2].map((first) => ({ first, end: first + 2, depth: 1 }));

    for (;;) {
      // 1. The sides have not met, so a solution within the limit has at least this many moves.
      const shortest = layers[0].depth + layers[1].depth;
      const side = layers[0].end - layers[0].first <= layers[1].end - layers[1].first ? 0 : 1;
      const { first, end, depth } = layers[side];
      if (graph.pruned && (shortest > limit || first === end)) break;
      if (first === end) throw new RangeError("the board is unsolvable");

      // 2. While nothing has been dropped, the round serves a higher limit as well.
      proof.lowerBound = limit = Math.max(limit, shortest);

      // 3. Widen the smaller side by one move.
      layers[side] = { first: table.count, end: 0, depth: depth + 1 };
      for (let node = first; node < end; ) {
        while (!table.hasRoom(BATCH)) if (!(yield* table.grow())) return undefined;
        node = graph.expand(side, node, end, limit - depth);
        solution = graph.admit();
        yield graph.work;
        graph.work = 0;
        if (solution) return solution;
      }
      layers[side].end = table.count;
    }
    proof.lowerBound = limit + 1;
  }
}
