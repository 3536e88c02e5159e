import { type Board, type Context, isSolved, type Search, type Strategy } from "@slidewise/core";
import { LineGraph } from "./line-graph.ts";
import { meetInTheMiddle } from "./meet-in-the-middle.ts";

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
