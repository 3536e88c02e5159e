// A user's program, written to the READMEs and the manual of release 6762dbe. It uses each name that they show, and prints
// only what they promise: the moves of a search may change. transcript.json is what it printed on that release.
// It loses a line only with an upgrade step in the changelog, as `team` and `assist` have.
import { assignment, cheapestMatching, matchTiles, peelLines } from "@slidewise/assignment";
import { beam } from "@slidewise/beam";
import { readRun } from "@slidewise/cli";
import * as core from "@slidewise/core";
import { countArrangements, exact, expectedProofMs, shorten } from "@slidewise/exact";
import { greedy, rowByRow } from "@slidewise/greedy";
import { peel } from "@slidewise/peel";
import { portfolio } from "@slidewise/portfolio";
import * as solver from "@slidewise/solver";
import { groupByGroup, weightedAstar } from "@slidewise/weighted-astar";

const sample = core.parseBoard("2 3 hot _at");
const shortest = core.replayAnswer(sample, "L2DR2UL2").moves;
const classic = core.withRules(core.parseBoard("7 2 4/5 0 6/8 3 1"), { goal: "blank-first", metric: "tiles" });
const large = core.generateBoard(2, { height: 6, width: 7 });

const causeOf = (error: unknown): string => (error instanceof core.BoardError ? error.code : (error as Error).name);
const solves = (board: core.Board, moves: readonly number[]): boolean => !core.replay(board, moves).fault;

function refusal(action: () => unknown): string {
  try {
    action();
    return "accepted";
  } catch (error) {
    return causeOf(error);
  }
}

function rules(): object {
  const spiral = core.withRules(classic, { goal: "spiral" });
  const random = core.createRandom(9);
  const { moves, fault } = core.replay(sample, [4, 0]);
  return {
    constants: [core.BLANK, core.GOAL_NAMES, core.METRICS, core.MIN_SIDE, core.MAX_SIDE, core.CONTEST_SIDE],
    boards: [sample, classic, spiral].map((board) => ({
      shape: [board.height, board.width, board.tiles],
      goal: [core.goalOf(board).tiles, core.goalNameOf(board), core.endsInLastCell(board)],
      metric: [core.metricOf(board), core.isContest(board)],
      solved: [core.isSolved(board), core.isSolved(core.goalOf(board)), core.isSolvable(board)],
      legal: core.legalMoves(board),
    })),
    slid: [core.slide(sample, 5).tiles, core.movedTiles(sample, 5), core.movesAlong(sample, [4, 5, 2])],
    measured: [core.distanceBetween(3, 0, 5), core.costOf(sample, shortest), core.score(sample, 5)],
    bounded: core.lowerBoundOf(classic) > 0 && core.lowerBoundOf(classic) <= 26,
    refused: [refusal(() => core.slide(sample, 1)), refusal(() => core.assertSolvable(core.parseBoard("2 3 bac de_")))],
    stopped: [moves, typeof fault?.message],
    random: [random(10), random(1000)],
    scrambled: core.scramble(core.goalOf(sample), 7, random).tiles,
    generated: [
      core.generateBoard(1),
      core.generateBoard(5, {
        height: 3,
        width: 4,
        alphabet: "distinct",
        scramble: 25,
        metric: "tiles",
        goal: "spiral",
      }),
    ].map((board) => core.formatBoard(board)),
  };
}

async function text(): Promise<object> {
  const list = "1 2 3/4 5 6/7 0 8\n1 2 3/4 0 6/7 5 8\n";
  async function* chunks(): AsyncGenerator<Uint8Array> {
    yield new TextEncoder().encode(list);
  }
  const streamed: unknown[] = [];
  for await (const listed of core.streamBoards(chunks())) streamed.push(listed.board?.tiles);
  const notes: string[] = [];
  const options = { size: { height: 2, width: 3 }, blank: "9", metric: "tiles", goal: "blank-first" } as const;
  const told = core.parseBoard("1 2 9 3 4 5", { ...options, onNote: (note) => notes.push(note) });
  const pasted = core.parseBoardAndAnswer("2 3\nhot\n_at\nL2DR2UL2");
  return {
    forms: ["1 2 3/4 5 6/7 0 8", "[[1,2],[0,3]]", "H O T\r\n_ A T\r\n"].map((form) => core.parseBoard(form).tiles),
    told: [told.tiles, core.metricOf(told), core.goalNameOf(told), notes],
    goal: core.goalOf(core.withGoal(sample, "2 3 _ah ott")).tiles,
    pasted: [pasted.board.tiles, pasted.answer?.trim()],
    decoded: core.decodeText(new TextEncoder().encode("\ufeff2 2 ab _c")),
    lists: [[...core.parseBoards(list)].map((listed) => listed.board?.tiles), streamed],
    malformed: refusal(() => core.parseBoard("2 3 ab_ c_d")),
    written: [core.formatBoard(sample), core.formatAnswer(sample, shortest), core.formatNotation(sample, shortest)],
    formats: core.ANSWER_FORMATS.map((format) => [format, core.formatMoves(sample, shortest, format)]),
    read: core.replayAnswer(sample, core.formatAnswer(sample, shortest)).moves,
  };
}

function run(strategy: core.Strategy, board: core.Board, best?: readonly number[]) {
  const context: core.Context = { budget: core.workBudget(300_000), seed: 1, memoryBytes: 2 ** 27, best: () => best };
  const search: core.Search = strategy.solve(board, context);
  let moves = best ?? [];
  for (let step = search.next(); ; step = search.next()) {
    if (step.done) return { moves, lowerBound: step.value.lowerBound };
    moves = step.value ?? moves;
  }
}

const parameters = { bound: { description: "What it claims to prove", default: 0, min: 0, integer: true } };

/** Written as docs/new-strategy.md says. */
function scripted(name: string, moves: readonly number[]): core.Strategy {
  return {
    name,
    parameters,
    supports: (board) => core.supports(greedy, board),
    *solve(_board: core.Board, context: core.Context): core.Search {
      const { bound } = core.parametersOf(parameters, context);
      context.budget.spend(1);
      yield;
      yield moves;
      context.report?.({ lowerBound: bound, nodes: 1 });
      return { lowerBound: bound };
    },
  };
}

function strategies(): object {
  const whole = core.workBudget(100_000);
  const slice = core.sliceBudget(whole, 4);
  slice.spend(10_000);
  const narrow = core.withParameters(beam, { width: 50 });
  const all = [greedy, rowByRow, weightedAstar, groupByGroup, assignment(greedy), beam, narrow, peel(greedy)];
  const proving = core.withParameters(scripted("right", shortest), { bound: 5 });
  let heard: unknown[] = [];
  const together = portfolio(
    [
      { strategy: scripted("wrong", []), share: 0.1, memoryShare: () => 0.5 },
      { strategy: scripted("idle", shortest), share: () => 0 },
      { strategy: proving },
    ],
    (turns) => {
      heard = turns.map(({ strategy, moves, error }) => [strategy, moves, Boolean(error)]);
    },
  );
  const proof = run(exact, sample);
  const detour = [4, 3, ...shortest];
  const twins = core.parseBoard("2 3 bac dd_");
  return {
    budgets: [whole.remainingMs(), slice.remainingMs(), core.timeBudget(0).remainingMs()],
    matchings: [
      matchTiles(twins),
      cheapestMatching(twins, (cell, goal) => Math.abs(cell - goal)),
      peelLines(2, 3, true),
    ],
    solves: all.map((strategy) => [strategy.name, solves(large, run(strategy, large).moves)]),
    adapted: [solves(classic, run(core.adapted(rowByRow), classic).moves), typeof core.standardForm(classic)],
    proof: [proof.moves.length, proof.lowerBound, expectedProofMs(sample) < 1000, countArrangements(sample.tiles)],
    shortened: run(shorten, sample, detour).moves.length,
    portfolio: [run(together, sample), heard],
  };
}

async function solving(): Promise<object> {
  const board = solver.parseBoard("1 2 3/4 5 6/0 7 8");
  let latest: readonly number[] = [];
  const result = await solver.solve(board, {
    work: 1e7,
    seed: 3,
    memoryBytes: 2 ** 27,
    metric: "tiles",
    goal: "sorted",
    onProgress: ({ moves }) => {
      latest = moves;
    },
  });
  const own = await solver.solve(sample, { strategy: scripted("mine", shortest), work: 1e6 });
  const given = await solver.solve(sample, { strategy: "greedy", initial: shortest });
  const stopped = await solver.solve(large, { timeLimit: 100, signal: AbortSignal.abort() });
  const names = solver.strategies.map(({ name }) => name);
  return {
    result: [solver.formatNotation(board, result.moves), result.optimal, result.lowerBound, result.failures, latest],
    fields: [typeof result.strategy, typeof result.seconds, typeof result.nodes, result.turns.length > 0],
    lost: ["portfolio", "greedy", "weighted-astar", "assignment", "exact", "beam", "peel", "shorten"].filter(
      (name) => !names.includes(name),
    ),
    own: [own.moves.length, own.failures],
    given: [given.moves, given.strategy],
    stopped: [solves(large, stopped.moves), stopped.optimal],
    rejected: await Promise.all([
      solver.solve(solver.parseBoard("2 3 bac de_")).catch((error) => error instanceof solver.BoardError),
      solver.solve(sample, { strategy: "bean" }).catch(causeOf),
      solver.solve(sample, { timeLimit: -1 }).catch(causeOf),
    ]),
  };
}

async function game(): Promise<object> {
  const { createSolver, deal, isSolved, legalMoves, movedTiles, slide } = solver;
  const dealt = await deal({ height: 3, width: 3, alphabet: "distinct", distance: 8, seed: 5, timeLimit: 100 });
  const worker = createSolver();
  const outcome = await worker.solve(dealt, { timeLimit: 100 });
  const hint = await worker.hint(dealt, { initial: dealt.solution });
  let board: core.Board = dealt;
  let count = 0;
  for (let move = hint.move; move !== undefined; move = (await worker.hint(board)).move) {
    if (legalMoves(board).includes(move) && movedTiles(board, move).length > 0) count++;
    board = slide(board, move);
  }
  await worker.close();
  const { formatAnswer, formatBoard, generateBoard, goalOf, isSolvable, replay, withRules } = solver;
  return {
    dealt: [dealt.distance, solves(dealt, dealt.solution)],
    outcome: [outcome.moves.length, outcome.ended, outcome.error],
    hint: [hint.moves.length, hint.lowerBound, hint.optimal, hint.failures],
    played: [count, isSolved(board)],
    closed: await worker.hint(dealt).then(
      () => "accepted",
      () => "rejected",
    ),
    fromCore: [formatAnswer, formatBoard, generateBoard, goalOf, isSolvable, replay, withRules].map(
      (each) => typeof each,
    ),
  };
}

const transcript = {
  rules: rules(),
  text: await text(),
  strategies: strategies(),
  solving: await solving(),
  game: await game(),
  stored: readRun(process.argv[2]).cases.map(({ solver, board, answer, moves, score }) => [
    solver,
    board,
    answer,
    moves,
    score,
  ]),
};
console.log(JSON.stringify(transcript));
