import { boardOf } from "@slidewise/conformance/tools";
import { standardForm, withRules, workBudget } from "@slidewise/core";
import { expect, test } from "vitest";
import { slides } from "../slides.ts";
import { Workspace } from "./workspace.ts";

test("a retry on the very same board parts the twins that it was told to", () => {
  const { board } = standardForm(withRules(boardOf("baa bb_"), { goal: boardOf("bab ab_") }));
  const context = { budget: workBudget(1_000_000), seed: 1, memoryBytes: 2 ** 23, best: () => undefined };
  const workspace = new Workspace(slides, context);
  const mostTwins = (mostScattered) => {
    const { homes, twins } = workspace.start(board, 32, mostScattered).evaluator.frame;
    return Math.max(...homes.map((home) => twins[home].length));
  };
  expect([mostTwins(undefined), mostTwins(0)]).toEqual([3, 1]);
});
