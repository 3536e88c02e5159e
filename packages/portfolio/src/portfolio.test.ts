import { boardOf, describeStrategy, runStrategy } from "@slidewise/conformance";
import { workBudget } from "@slidewise/core";
import { greedy } from "@slidewise/greedy";
import { expect, test, vi } from "vitest";
import { portfolio } from "./index.ts";

const board = boardOf("ab _c");
const [LONG, SHORT] = [[0, 2, 3], [3]];

function scripted(name, answers, lowerBound = 0) {
  return {
    name,
    *solve() {
      for (const answer of answers) {
        if (answer instanceof Error) throw answer;
        yield answer;
      }
      return { lowerBound };
    },
  };
}

function run(members, work = 1e7) {
  const onTurns = vi.fn();
  return { ...runStrategy(portfolio(members, onTurns), board, { work }), turns: onTurns.mock.lastCall[0] };
}

const all = (...strategies) => strategies.map((strategy) => ({ strategy }));

describeStrategy(portfolio(all(scripted("broken", [new Error("boom")]), greedy)));

test("yields only shorter answers, and reports each member's own", () => {
  const { solutions, turns } = run(all(scripted("a", [LONG]), scripted("b", [SHORT]), scripted("c", [LONG])));
  expect(solutions).toEqual([LONG, SHORT]);
  expect(turns.map(({ strategy, moves }) => strategy + moves)).toEqual(["a3", "b1", "c3"]);
});

test("a member that throws or answers wrongly loses only its turn and its proof", () => {
  const { best, lowerBound, turns } = run(
    all(scripted("a", [LONG, new Error("boom")]), scripted("b", [[]], 3), scripted("c", [SHORT], 2)),
  );
  expect([best, lowerBound]).toEqual([SHORT, 0]);
  expect(turns.map(({ error }) => error)).toEqual(["boom", expect.stringContaining("not solved"), undefined]);
});

test("a proof ends the run, whichever member meets it", () => {
  const { lowerBound, turns } = run(all(scripted("a", [], 1), scripted("b", [SHORT, new Error("late")]), greedy));
  expect(lowerBound).toBe(1);
  expect(turns.map(({ error }) => error)).toEqual([undefined, undefined]);
});

test("shares are parts of the whole limit, and the last member gets the rest", () => {
  const given = [];
  const strategy = {
    name: "spender",
    *solve(_, { budget }) {
      given.push(budget.remainingMs());
      budget.spend(1e6);
      yield;
      return { lowerBound: 0 };
    },
  };
  run([{ strategy, share: 0.2 }, { strategy, share: 0 }, { strategy, share: ({ width }) => width / 4 }, { strategy }]);
  expect(given).toEqual([200, 500, 800]);
});

test("a member that ignores its share is cut off", () => {
  const endless = {
    name: "endless",
    *solve(_, { budget }) {
      for (;;) yield void budget.spend(1000);
    },
  };
  const { best, workSpent } = run([{ strategy: endless, share: 0.1 }, ...all(scripted("b", [SHORT]))]);
  expect(best).toEqual(SHORT);
  expect(workSpent).toBeLessThan(3e6);
});

test("the team reaches the members, and assists the one that can use it", () => {
  const team = { index: 0, size: 2 };
  const shared = { name: "shared", solve: vi.fn(scripted("shared", []).solve), assist: vi.fn() };
  const both = portfolio(all(greedy, shared));
  Array.from(both.solve(board, { budget: workBudget(1e6), seed: 1, memoryBytes: 1e6, best: () => undefined, team }));
  both.assist(team);
  expect(shared.solve.mock.lastCall[1].team).toBe(team);
  expect(shared.assist).toHaveBeenCalledWith(team);
  expect(portfolio(all(greedy)).assist).toBeUndefined();
});

test("a member gets its share of the memory", () => {
  const strategy = { name: "modest", solve: vi.fn(scripted("modest", []).solve) };
  run([{ strategy, memoryShare: 0.25 }, { strategy }]);
  expect(strategy.solve.mock.calls.map(([, { memoryBytes }]) => memoryBytes / 2 ** 20)).toEqual([64, 256]);
});
