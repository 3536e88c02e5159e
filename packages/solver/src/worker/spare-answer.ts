import { lowerBoundOf, workBudget } from "@slidewise/core";
import { greedy } from "@slidewise/greedy";
import type { Status } from "@slidewise/portfolio";
import { driveToEnd, type Progress } from "../search/drive.ts";
import type { Request } from "../search/request.ts";

/** For a worker that has no answer `seconds` into its search: the known route, or else greedy's answer. */
export function spareAnswer(request: Request, asked: string | undefined, seconds = 0): Progress {
  const { board, initial, seed, memoryBytes } = request;
  const spare = driveToEnd(board, {
    members: asked === greedy.name ? [{ strategy: greedy }] : [],
    lastResort: greedy,
    budget: workBudget(0),
    floor: lowerBoundOf(board),
    isOver: () => true,
    initial,
    seed,
    memoryBytes,
  });
  return initial ? spare : { ...spare, trace: [{ ...spare.trace[0], seconds }] };
}

/** The spare answer, with what the worker has done. The worker's own answers, if any, are longer. */
export function withSpare(status: Status, spare: Progress): Progress {
  const { nodes, lowerBound } = status;
  const trace = spare.turns.length === 0 ? status.trace : [{ ...spare.trace[0], nodes, lowerBound }];
  return { ...spare, ...status, turns: [...status.turns, ...spare.turns], trace };
}
