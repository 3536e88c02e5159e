import { type Board, type Context, replay, type Solution, type Strategy, supports } from "@slidewise/core";

/** A strategy that throws when asked still gets its turn, where `checked` asks again and returns the reason. */
export function takesTurn(strategy: Strategy, board: Board): boolean {
  try {
    return supports(strategy, board);
  } catch {
    return true;
  }
}

/**
 * The strategy's search, made safe: it yields only copies of verified answers, and returns the reason if the strategy
 * throws or answers wrongly. The bound that it returns is reported like any other.
 */
export function* checked(
  strategy: Strategy,
  board: Board,
  context: Context,
): Generator<Solution | undefined, string | undefined, void> {
  try {
    if (!supports(strategy, board)) return undefined;
    const search = strategy.solve(board, context);
    try {
      for (;;) {
        const step = search.next();
        if (step.done) return void context.report?.({ lowerBound: step.value.lowerBound });
        const answer = step.value && [...step.value];
        const fault = answer && replay(board, answer).fault;
        if (fault) return `wrong answer: ${fault.message}`;
        yield answer;
      }
    } finally {
      search.return({ lowerBound: 0 });
    }
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}
