import { type Board, isSolved, metricOf, type Strategy } from "@slidewise/core";
import { LONGEST_SIDE } from "../kernel/grid.ts";
import { expansion } from "./expansion.ts";
import { improve } from "./improve.ts";
import { NARROWEST } from "./pace.ts";
import type { MetricSettings } from "./settings.ts";
import { steadyAnswer } from "./steady-answer.ts";
import { Workspace } from "./workspace.ts";

/** The beam for boards in their standard form, in these metrics. */
export function beamFor(metrics: readonly MetricSettings[]): Strategy {
  const indexFor = (board: Board): number => metrics.findIndex(({ metric }) => metric === metricOf(board));
  return {
    name: "beam",
    parameters: {
      width: {
        description: "Positions kept a move, in one run. With 0 the width fills the time",
        default: 0,
        min: 0,
        max: 4_000_000,
        integer: true,
      },
    },
    supports: (board) => Math.max(board.height, board.width) <= LONGEST_SIDE && indexFor(board) >= 0,
    jobs: [expansion],
    *solve(board, context) {
      if (isSolved(board)) yield [];
      else if (context.budget.remainingMs() > 0) {
        const width = Number(context.parameters?.width ?? 0);
        const workspace = new Workspace(metrics[indexFor(board)], context);
        const first = yield* steadyAnswer(workspace, board, width || NARROWEST);
        yield first;
        if (first && !width) yield* improve(workspace, board, first);
      }
      return { lowerBound: 0 };
    },
  };
}
