import { inOrder, puzzleKeyOf } from "../run/cases.ts";
import type { Case } from "../run/format.ts";

/** One solver's cases in one run. */
export interface Side {
  readonly label: string;
  readonly cases: readonly Case[];
  /** The run's settings in words, where those of the sides differ. */
  readonly settings?: string;
}

/**
 * A row for each board that every side has, with each side's case.
 * Cases meet by the puzzle itself, so that a seed pairs with the file it was written to.
 */
export function align(sides: readonly Side[]): Case[][] {
  const [first, ...others] = sides.map(({ cases }) => inOrder(cases));
  const waiting = others.map((cases) => {
    const byPuzzle = new Map<string, Case[]>();
    for (const record of cases.toReversed()) {
      if (!byPuzzle.get(puzzleKeyOf(record))?.push(record)) byPuzzle.set(puzzleKeyOf(record), [record]);
    }
    return byPuzzle;
  });
  return first
    .map((record) => [record, ...waiting.flatMap((byPuzzle) => byPuzzle.get(puzzleKeyOf(record))?.pop() ?? [])])
    .filter((row) => row.length === sides.length);
}
