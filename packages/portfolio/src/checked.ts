import { type Board, type Context, type Proof, replay, type Solution, type Strategy } from "@slidewise/core";

export interface Outcome extends Proof {
  readonly error?: string;
}

/** The strategy's search, made safe: it yields only copies of verified answers, and returns an error for a throw. */
export function* checked(
  strategy: Strategy,
  board: Board,
  context: Context,
): Generator<Solution | undefined, Outcome, void> {
  try {
    const search = strategy.solve(board, context);
    try {
      for (;;) {
        const step = search.next();
        if (step.done) return { lowerBound: step.value.lowerBound };
        const answer = step.value && [...step.value];
        const fault = answer && replay(board, answer).fault;
        if (fault) return { lowerBound: 0, error: `wrong answer: ${fault.message}` };
        yield answer;
      }
    } finally {
      search.return({ lowerBound: 0 });
    }
  } catch (error) {
    return { lowerBound: 0, error: error instanceof Error ? error.message : String(error) };
  }
}
