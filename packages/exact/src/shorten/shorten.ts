import {
  type Board,
  type Context,
  movesAlong,
  parametersOf,
  type Search,
  type Strategy,
  untilSolved,
  withFiller,
} from "@slidewise/core";
import { HEARTBEAT_WORK } from "../steps.ts";
import { Route } from "./route.ts";

const parameters = {
  span: {
    description: "The moves in a stretch on the first pass. With 0 it is 20 in tiles and 8 in slides",
    default: 0,
    min: 0,
    max: 1000,
    integer: true,
  },
  margin: {
    description: "How many cells a shortcut may stray outside the rectangle of its stretch",
    default: 0,
    min: 0,
    max: 32,
    integer: true,
  },
};

/** Each answer is replayed by whoever takes it, so a long one is told less often. */
const WORK_BETWEEN_ANSWERS_PER_MOVE = 20;

/**
 * `shorten.solve(board, context)` takes `context.best()` and replaces stretches of it by shortest ones, in passes of
 * ever longer stretches. It takes either metric and any goal and size. With no known answer it does nothing.
 */
export const shorten: Strategy = {
  name: "shorten",
  parameters,
  supports: () => true,
  takesStages: true,
  *solve(board: Board, context: Context): Search {
    const { budget } = context;
    const known = context.best();
    if (!known) return { lowerBound: 0 };
    const { span, margin } = parametersOf(parameters, context);
    const route = new Route(withFiller(board), movesAlong(board, known), margin, context.memoryBytes);
    const steps = route.shorten(span);
    let told = known.length;
    for (let done = false, sinceAnswer = 0; !done; ) {
      let work = 0;
      while (!done && work < HEARTBEAT_WORK) {
        const step = budget.remainingMs() > 0 ? steps.next() : steps.return();
        done = step.done === true;
        budget.spend(step.value ?? 0);
        work += step.value ?? 0;
      }
      context.report?.({ nodes: route.nodes });
      sinceAnswer += work;
      if (route.moves.length < told && (done || sinceAnswer >= WORK_BETWEEN_ANSWERS_PER_MOVE * told)) {
        const answer = [...untilSolved(board, route.moves)];
        [told, sinceAnswer] = [answer.length, 0];
        yield answer;
      } else yield;
    }
    return { lowerBound: 0 };
  },
};
