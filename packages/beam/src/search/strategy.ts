import { type Board, isSolved, metricOf, parametersOf, type Solution, type Strategy } from "@slidewise/core";
import { expansion } from "./expansion.ts";
import { improve } from "./improve.ts";
import type { MetricSettings } from "./settings.ts";
import { steadyAnswer } from "./steady-answer.ts";
import { Workspace } from "./workspace.ts";

const parameters = {
  width: {
    description: "Positions kept a move, in one run. With 0 the width fills the time",
    default: 0,
    min: 0,
    max: 4_000_000,
    integer: true,
  },
};

type FirstAnswer = (
  workspace: Workspace,
  board: Board,
  setWidth: number,
) => Generator<Solution | undefined, Solution | undefined, void>;

/** The beam for boards in their standard form, by the first of these models that takes them. */
export function beamFor(models: readonly MetricSettings[], firstAnswer: FirstAnswer = steadyAnswer): Strategy {
  const modelFor = (board: Board): MetricSettings | undefined =>
    models.find(
      ({ metric, grid }) => metric === metricOf(board) && Math.max(board.height, board.width) <= grid.longestSide,
    );
  return {
    name: "beam",
    parameters,
    supports: (board) => !!modelFor(board),
    jobs: [expansion],
    *solve(board, context) {
      if (isSolved(board)) yield [];
      else if (context.budget.remainingMs() > 0) {
        const { width } = parametersOf(parameters, context);
        const workspace = new Workspace(modelFor(board) as MetricSettings, context);
        const first = yield* firstAnswer(workspace, board, width);
        yield first;
        if (first && !width) yield* improve(workspace, board, first);
      }
      return { lowerBound: 0 };
    },
  };
}
