import { layersFrom, optimumOf, shuffledBoard } from "@slidewise/conformance/tools";
import {
  ANY,
  createRandom,
  formatNotation,
  generateBoard,
  goalOf,
  isSolvable,
  isSolved,
  legalMoves,
  lowerBoundOf,
  parseBoard,
  replay,
  replayAnswer,
  scramble,
  slide,
  solvedOf,
  untilSolved,
  withRules,
} from "@slidewise/core";
import { describe, expect, test } from "vitest";
import { createSolver, review, shortestSolutions, solve, strategies, UnfinishedError } from "../index.ts";

const METRICS = ["slides", "tiles"];
/** Each of these ends with its proof, long before the limit. */
const AMPLE = { timeLimit: 600 };
const SLOW = { timeout: 120_000 };

/** A small board, perhaps with equal tiles. Two in three have a stage, and some of those cannot be solved. */
function smallPuzzle(seed) {
  const random = createRandom(seed);
  const [height, width] = [
    [2, 2],
    [2, 3],
    [3, 2],
    [2, 4],
  ][random(4)];
  const letters = height * width > 6 ? 3 : [2, 3, 26][random(3)];
  const board = shuffledBoard({ height, width, letters, seed, metric: METRICS[seed % 2] });
  if (seed % 3 === 0) return board;
  const left = [...board.tiles];
  const freed = 1 + random(4);
  const goal = board.tiles.flatMap(() => left.splice(random(left.length), 1));
  return withRules(board, { goal: goal.map((tile) => (random(6) < freed ? ANY : tile)) });
}

const puzzles = Array.from({ length: 120 }, (_, seed) => smallPuzzle(seed + 1));
const solvable = puzzles.filter(isSolvable);

/** Every shortest solution, by the layers of a breadth-first search. */
function optimaOf(board) {
  let paths = new Map([[`${board.tiles}`, [[]]]]);
  for (const layer of layersFrom(board)) {
    const pathsTo = ({ tiles }) => paths.get(`${tiles}`);
    if (layer.some(isSolved)) return layer.filter(isSolved).flatMap(pathsTo);
    const next = new Map();
    for (const position of layer) {
      for (const cell of legalMoves(position)) {
        const key = `${slide(position, cell).tiles}`;
        next.set(key, [...(next.get(key) ?? []), ...pathsTo(position).map((path) => [...path, cell])]);
      }
    }
    paths = next;
  }
}

async function listed(board, options = AMPLE) {
  const all = [];
  for await (const moves of shortestSolutions(board, options)) all.push(moves);
  return all;
}

/** Some random moves, and then greedy's. */
async function wandering(board, seed) {
  const random = createRandom(seed);
  const moves = [];
  let position = board;
  for (let made = 0; made < 6; made++) {
    const choices = legalMoves(position);
    moves.push(choices[random(choices.length)]);
    position = slide(position, moves.at(-1));
  }
  return [...moves, ...(await solve(position, { strategy: "greedy" })).moves];
}

describe("stages", () => {
  test.each([
    ["4 1 3/7 2 6/0 5 8", "1 2 3/? ? ?/? ? ?", 3, 4],
    ["4 1 3/7 2 6/0 5 8", "rows:1", 3, 4],
    ["8 6 7/2 5 4/3 0 1", "fringe:1", 17, 26],
    ["2 1 3/4 5 6/7 8 0", "rows:1", 10, 14],
    ["rgb/b_r/ggb", "???/rrg/???", 6, 10],
  ])("%s reaches %s in %i slides or %i tiles", SLOW, async (text, goal, ...lengths) => {
    for (const [index, metric] of METRICS.entries()) {
      const { moves, optimal } = await solve(parseBoard(text, { goal, metric }), AMPLE);
      expect([moves.length, optimal]).toEqual([lengths[index], true]);
    }
  });

  test("solvability, bounds and proofs agree with breadth-first search", SLOW, async () => {
    const oddOnes = ["21?/43?", "12?/43?", "?1/2?", "21/??", "?2?/143", "?2?/413"].map((goal) =>
      parseBoard(goal.length > 5 ? "1 2 3/4 5 0" : "1 2/3 0", { goal }),
    );
    expect(oddOnes.some((board) => !isSolvable(board))).toBe(true);
    for (const board of [...puzzles, ...oddOnes]) {
      const optimum = optimumOf(board);
      expect(isSolvable(board), JSON.stringify(board)).toBe(optimum < Infinity);
      expect(isSolved(solvedOf(board))).toBe(true);
      if (optimum === Infinity) {
        await expect(solve(board)).rejects.toMatchObject({ code: "unsolvable" });
        continue;
      }
      expect(lowerBoundOf(board)).toBeLessThanOrEqual(optimum);
      const { moves, lowerBound, failures } = await solve(board, { strategy: "exact", work: 1e7 });
      expect([moves.length, lowerBound, failures], JSON.stringify(board)).toEqual([optimum, optimum, []]);
    }
  });

  test("every strategy ends as soon as the stage is met, and claims no bound of a whole goal", SLOW, async () => {
    for (const board of solvable.filter(({ goal }) => goal?.includes(ANY)).slice(0, 12)) {
      for (const { name } of strategies.filter(({ name }) => name !== "contest")) {
        const { moves, lowerBound, failures } = await solve(board, { strategy: name, work: 1e5 });
        expect([replay(board, moves).fault, failures], name).toEqual([undefined, []]);
        expect(untilSolved(board, moves), name).toEqual(moves);
        expect(lowerBound, name).toBeLessThanOrEqual(optimumOf(board));
      }
    }
  });

  test("a strategy that knows no stages is given a whole goal", async () => {
    const goals = [];
    const own = {
      name: "own",
      supports: () => true,
      *solve(board) {
        goals.push(goalOf(board).tiles);
        yield undefined;
        return { lowerBound: 1000 };
      },
    };
    const board = parseBoard("4 1 3/7 2 6/0 5 8", { goal: "rows:1" });
    const { lowerBound, failures } = await solve(board, { strategy: own, work: 1e4 });
    expect([goals, lowerBound, failures]).toEqual([[[1, 2, 3, 4, 4, 4, 4, 4, 0]], lowerBoundOf(board), []]);
  });

  test.each(METRICS)("a stage with few endings or with countless ones is proved, in %s", SLOW, async (metric) => {
    const few = generateBoard(3, { height: 4, width: 4, alphabet: "distinct", goal: "rows:3", metric });
    const countless = generateBoard(3, { height: 6, width: 6, alphabet: 4, goal: "rows:1", metric });
    const tiles = solvedOf(countless).tiles;
    const byBlank = withRules(countless, {
      goal: tiles.map((tile, cell) => (cell % 6 > 3 && cell > 15 && cell < 35 ? tile : ANY)),
    });
    for (const puzzle of [few, byBlank]) {
      for (let seed = 1; seed <= 5; seed++) {
        const start = { ...puzzle, tiles: solvedOf(puzzle === few ? few : countless).tiles };
        const board = scramble(start, metric === "tiles" ? 9 : 3, createRandom(seed), { onward: true });
        const { moves, optimal } = await solve(board, { strategy: "exact", work: 1e8 });
        expect([moves.length, optimal]).toEqual([optimumOf(board), true]);
      }
    }
  });

  test("a 4x4's fringe that takes tables has the length that the search from both ends finds", SLOW, async () => {
    const board = generateBoard(2, { height: 4, width: 4, alphabet: "distinct", goal: "fringe:1", metric: "tiles" });
    const { moves, optimal, strategy } = await solve(board, AMPLE);
    expect([moves.length, optimal, strategy]).toEqual([43, true, "exact"]);
  });

  test("a large board's first row takes a small part of the whole", SLOW, async () => {
    const whole = generateBoard(2, { height: 14, width: 14, alphabet: "distinct" });
    const stage = await solve(whole, { goal: "rows:1", work: 1e6 });
    expect(stage.failures).toEqual([]);
    expect(stage.moves.length).toBeLessThan((await solve(whole, { strategy: "greedy" })).moves.length / 5);
  });
});

describe("shortestSolutions", () => {
  test.each([
    ["slides", 2, 20],
    ["tiles", 40, 31],
  ])("the hardest 3x3 in %s has %i of %i moves", SLOW, async (metric, count, length) => {
    const board = parseBoard("8 6 7/2 5 4/3 0 1", { metric });
    const all = await listed(board);
    expect([all.length, new Set(all.map(String)).size]).toEqual([count, count]);
    for (const moves of all) expect([moves.length, replay(board, moves).fault]).toEqual([length, undefined]);
  });

  test("it agrees with breadth-first search", SLOW, async () => {
    for (const board of solvable) {
      expect((await listed(board)).map(String).sort(), JSON.stringify(board)).toEqual(
        optimaOf(board).map(String).sort(),
      );
    }
  });

  test("it says so if it cannot prove the length, or is stopped", SLOW, async () => {
    const large = generateBoard(2, { height: 7, width: 7 });
    await expect(listed(large, { timeLimit: 0 })).rejects.toThrow(/length is not proved/);
    const controller = new AbortController();
    const board = parseBoard("8 6 7/2 5 4/3 0 1", { metric: "tiles" });
    const list = shortestSolutions(board, { ...AMPLE, signal: controller.signal });
    await list.next();
    controller.abort();
    await expect(list.next()).rejects.toBeInstanceOf(UnfinishedError);
  });
});

describe("review", () => {
  test.each([
    ["4 1 3/7 2 6/0 5 8", "tiles", "DLULDRRDLULU", "022200000000"],
    ["hot/_at", "slides", "L2DR2LLR2UL2", "00021000"],
  ])("%s in %s, solved by %s, loses %s", SLOW, async (text, metric, answer, losses) => {
    const board = parseBoard(text, { metric });
    const { steps } = await review(board, replayAnswer(board, answer).moves, AMPLE);
    expect(steps.map(({ loss, proved }) => (proved ? loss : "?")).join("")).toBe(losses);
  });

  test("it agrees with breadth-first search", SLOW, async () => {
    for (const [seed, board] of solvable.slice(0, 60).entries()) {
      const moves = await wandering(board, seed);
      const { steps, shortest, shortened } = await review(board, moves, AMPLE);
      const optimum = optimumOf(board);
      expect([shortest, shortened.length]).toEqual([{ atLeast: optimum, atMost: optimum }, optimum]);
      expect(replay(board, shortened).fault).toBeUndefined();
      let position = board;
      for (const { move, loss, proved, better } of steps) {
        const before = optimumOf(position);
        const lossOf = (cell) => 1 + optimumOf(slide(position, cell)) - before;
        expect([loss, proved], formatNotation(board, moves)).toEqual([lossOf(move), true]);
        expect(better === undefined ? undefined : lossOf(better)).toBe(loss > 0 && before > 0 ? 0 : undefined);
        position = slide(position, move);
      }
    }
  });

  test.each([0, 0.3])(
    "in %d s, a large board's losses are marked as estimates, and add up",
    SLOW,
    async (timeLimit) => {
      const board = generateBoard(2, { height: 6, width: 6 });
      const rest = (await solve(board, { strategy: "greedy" })).moves;
      const moves = [rest[0], board.tiles.indexOf(0), ...rest];
      const { steps, shortest, shortened } = await review(board, moves, { timeLimit });
      expect(steps.slice(0, 20).some(({ proved }) => proved)).toBe(false);
      expect(steps.every(({ loss, move, better }) => loss >= 0 && loss <= 2 && better !== move)).toBe(true);
      expect(steps.reduce((sum, { loss }) => sum + loss, 0)).toBe(moves.length - shortest.atMost);
      expect(shortest.atMost).toBeLessThanOrEqual(rest.length);
      expect([shortened.length, replay(board, shortened).fault]).toEqual([shortest.atMost, undefined]);
    },
  );

  test(
    "the solver reviews in its worker, reports progress, stops at a signal, and hints at a stage",
    SLOW,
    async () => {
      const solver = createSolver();
      const board = parseBoard("hot/_at");
      const { moves } = replayAnswer(board, "L2DR2LLR2UL2");
      expect(await solver.review(board, moves, AMPLE)).toEqual(await review(board, moves, AMPLE));
      await expect(solver.review(board, moves.slice(0, 3))).rejects.toThrow(/do not solve the board/);

      const large = generateBoard(2, { height: 6, width: 6 });
      const long = (await solve(large, { strategy: "greedy" })).moves;
      const controller = new AbortController();
      const stopped = await solver.review(large, long, {
        ...AMPLE,
        signal: controller.signal,
        onProgress: () => controller.abort(),
      });
      expect(stopped.steps).toHaveLength(long.length);

      let stage = parseBoard("2 1 3/4 5 6/7 8 0", { goal: "rows:1" });
      for (let made = 0; made < 100 && !isSolved(stage); made++) stage = slide(stage, (await solver.hint(stage)).move);
      expect(stage.tiles.slice(0, 3)).toEqual([1, 2, 3]);
      await solver.close();
    },
  );
});
