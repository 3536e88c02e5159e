import { parseBoard } from "@slidewise/core";
import { expect, test } from "vitest";
import { formatOutcome } from "./output.ts";
import { Tally } from "./tally.ts";

const board = parseBoard("1 2 3/4 5 6/0 7 8", { metric: "tiles" });
const outcome = { moves: [7, 6, 7, 8], lowerBound: 2, optimal: false };

test.each([
  [2, 2, "Excess over the references, on 1: 2 (100.00%)."],
  [0, undefined, "No excess is given: the reference of line 7, 0, is below the lower bound of 2"],
  [3, undefined, "No excess is given: the reference of line 7, 3, has the wrong parity"],
  [8, undefined, "No excess is given: the references are beaten by far"],
])("four moves against a reference of %i have an excess of %s", (reference, excess, words) => {
  const listed = { board, line: 7, reference };
  const tally = new Tally();
  tally.add(outcome, listed);
  expect(tally.toString()).toContain(words);
  expect(JSON.parse(formatOutcome(board, outcome, "json", listed)).excess).toBe(excess);
});
