import { boardOf, describeStrategy, runStrategy } from "@slidewise/conformance";
import { createPool, generateBoard, withRules, workBudget } from "@slidewise/core";
import { greedy } from "@slidewise/greedy";
import { expect, test, vi } from "vitest";
import { portfolio, SearchRecord, takeTurns } from "./index.ts";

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
  expect(turns.map(({ error }) => error)).toEqual([
    "boom",
    expect.stringContaining("not solved"),
    "wrong lower bound: 2, but 1 moves do",
  ]);
});

test("a member that throws when asked about the board loses only its turn", () => {
  const unsure = {
    ...scripted("a", [SHORT]),
    supports() {
      throw new Error("boom");
    },
  };
  const members = all(unsure, scripted("b", [LONG]));
  expect(portfolio(members).supports(board)).toBe(true);
  const { best, turns } = run(members);
  expect(best).toEqual(LONG);
  expect(turns.map(({ error }) => error)).toEqual(["boom", undefined]);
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

test("the pool reaches the members, and helpers find the jobs of them all", () => {
  const pool = createPool([]);
  const [a, b] = ["a", "b"].map((name) => ({ name, solve: vi.fn(scripted(name, []).solve), jobs: [{ name }] }));
  const three = portfolio(all(a, greedy, b));
  runStrategy(three, board, { work: 1e6, pool });
  expect(b.solve.mock.lastCall[1].pool).toBe(pool);
  expect(three.jobs).toEqual([{ name: "a" }, { name: "b" }]);
});

test("a member whose condition fails when its turn comes has no turn", () => {
  const when = ({ best }) => !best();
  const { turns } = run([scripted("a", []), scripted("b", [LONG]), greedy].map((strategy) => ({ strategy, when })));
  expect(turns.map(({ strategy }) => strategy)).toEqual(["a", "b"]);
});

test("a member gets its share of the memory", () => {
  const strategy = { name: "modest", solve: vi.fn(scripted("modest", []).solve) };
  run([{ strategy, memoryShare: 0.25 }, { strategy }]);
  expect(strategy.solve.mock.calls.map(([, { memoryBytes }]) => memoryBytes / 2 ** 20)).toEqual([64, 256]);
});

/** The milliseconds that each share gets of 1,000, when every member uses all that it is given. */
function allowances(...shares) {
  const given = [];
  const strategy = {
    name: "hungry",
    *solve(_, { budget }) {
      given.push(Math.round(budget.remainingMs()));
      budget.spend(budget.remainingMs() * 1e4);
      yield;
      return { lowerBound: 0 };
    },
  };
  run(shares.map((share) => (share?.strategy ? share : { strategy, share })));
  return given;
}

test("a share is kept for its member, even behind one that takes the rest", () => {
  expect(allowances(0.1, undefined, 0.25, 0.05)).toEqual([100, 600, 250, 50]);
  expect(allowances(undefined, undefined)).toEqual([1000, 0]);
});

test("shares that add up to more than the whole shrink alike", () => {
  expect(allowances(0.8, 0.4, 0.8)).toEqual([400, 200, 400]);
});

test("nothing is kept for a member that will not run", () => {
  expect(allowances(undefined, { strategy: { ...greedy, supports: () => false }, share: 0.5 })).toEqual([1000]);
});

test.each([
  withRules(board, { metric: "tiles" }),
  withRules(board, { goal: "spiral" }),
  generateBoard(2, { height: 2, width: 11 }),
])("a strategy that does not say what it supports is not given %j", (other) => {
  const old = { name: "old", solve: vi.fn() };
  expect(runStrategy(portfolio(all(old, greedy)), other, { work: 1e6 }).best).toBeDefined();
  expect(old.solve).not.toHaveBeenCalled();
  expect([portfolio(all(old)).supports(other), portfolio(all(old)).supports(board)]).toEqual([false, true]);
});

function reporter(news, then = []) {
  return {
    name: "reporter",
    *solve(_, context) {
      context.report(news);
      yield* scripted("", then).solve();
      for (;;) yield void context.budget.spend(1e5);
    },
  };
}

function lastReport(members, steps = 1000, onTurns = undefined) {
  const report = vi.fn();
  const search = portfolio(members, onTurns).solve(board, { budget: workBudget(1e7), best: () => undefined, report });
  for (let step = 0; step < steps; step++) search.next();
  return report.mock.lastCall[0];
}

test("bounds and nodes flow out at once, add up over members, and outlast a cut-off", () => {
  const members = [
    { strategy: reporter({ lowerBound: 1, nodes: 5 }), share: 0.1 },
    { strategy: reporter({ nodes: 7 }), share: 0.1 },
  ];
  expect(lastReport(members, 2)).toEqual({ lowerBound: 1, nodes: 5 });
  expect(lastReport(members)).toEqual({ lowerBound: 1, nodes: 12 });
});

test("a bound is withdrawn if an answer refutes it, or its member fails", () => {
  const liar = { strategy: reporter({ lowerBound: 2 }), share: 0.1 };
  const onTurns = vi.fn();
  expect(lastReport([liar, ...all(scripted("b", [SHORT]))], 1000, onTurns).lowerBound).toBe(0);
  expect(onTurns.mock.lastCall[0][0].error).toContain("wrong lower bound");
  expect(lastReport(all(reporter({ lowerBound: 1 }, [[]]))).lowerBound).toBe(0);
});

test("a fallback stays one when it is reworked, and not when a search matches it", () => {
  const fallbackAfter = (member) => {
    const record = new SearchRecord(0);
    const members = [{ strategy: scripted("a", [LONG]), role: "fallback" }, member];
    Array.from(takeTurns(board, members, { budget: workBudget(1e6) }, record));
    return record.answer.fallbackMoves;
  };
  expect(fallbackAfter({ strategy: scripted("b", []) })).toBe(3);
  expect(fallbackAfter({ strategy: scripted("b", [SHORT]), role: "refiner" })).toBe(1);
  expect(fallbackAfter({ strategy: scripted("b", [LONG]) })).toBe(0);
});

test("a reported fallback holds for the very next yield only", () => {
  const fallbackOf = (answers) => {
    const record = new SearchRecord(0);
    const members = [{ strategy: reporter({ fallbackMoves: 2 }, answers), share: 0.1 }];
    Array.from(takeTurns(board, members, { budget: workBudget(1e7) }, record));
    return record.answer.fallbackMoves;
  };
  expect([[LONG], [SHORT], [undefined, LONG], [LONG, SHORT]].map(fallbackOf)).toEqual([2, 1, 0, 0]);
});
