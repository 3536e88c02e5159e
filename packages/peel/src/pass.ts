import { matchTiles } from "@slidewise/assignment";
import {
  BLANK,
  type Board,
  type Context,
  distanceBetween,
  goalOf,
  metricOf,
  movesAlong,
  replay,
  type Solution,
  type Strategy,
  sliceBudget,
} from "@slidewise/core";
import { greedy } from "@slidewise/greedy";
import { type Block, cellsOf } from "./blocks.ts";
import { finish } from "./finish.ts";
import { gather } from "./gather.ts";
import { GatheringState } from "./gathering-state.ts";
import type { Parts } from "./parts.ts";
import { Schedule } from "./schedule.ts";
import { TUNINGS } from "./tuning.ts";
import { windowPuzzle } from "./window.ts";

/** Guesses, in steps of single tiles: for each line that a tile must cross, and for each cell of a window. */
const STEPS_PER_DISTANCE = 1.25;
const STEPS_PER_WINDOW_CELL = 2;

const MATCHING_WORK_PER_CELL = 50;

export interface Answer {
  readonly moves: Solution;
  /** About how many of them greedy made, where the time or the finisher fell short. */
  readonly fallbackMoves: number;
}

export interface PassPlan {
  readonly blocks: readonly Block[];
  readonly finisher: Strategy;
  /** The time for a move of a gathering, against one of the finisher. */
  readonly gathering: number;
  /** What greedy took on the whole board. */
  readonly greedyMs: number;
}

/**
 * Solves the blocks in turn: gathers each one's tiles into its window, and hands that to the finisher. If it runs out of
 * time, greedy does the rest. Its answers need not get shorter.
 */
export function* pass(
  start: Board,
  plan: PassPlan,
  parts: Parts,
  context: Context,
): Generator<Answer | undefined, void, void> {
  const { blocks, finisher } = plan;
  const schedule = new Schedule(context.budget, plan.greedyMs, blocks.length);
  const { movesPerStep } = TUNINGS[metricOf(start)];
  // What one search drops may not be freed before the last has run.
  const memoryBytes = Math.floor(context.memoryBytes / (blocks.length + 1));
  let path: Solution = [];
  let board = start;
  const play = (moves: Solution): void => {
    path = path.concat(moves);
    board = replay(board, moves).board;
  };
  let fallbackMoves = 0;
  const answer = (rest: Solution, greedyMoves = 0): Answer => {
    const moves = movesAlong(start, path.concat(rest));
    return { moves, fallbackMoves: Math.min(moves.length, fallbackMoves + greedyMoves) };
  };
  const byGreedy = (puzzle: Board): Solution => [...greedy.solve(puzzle, parts())].at(-1) ?? [];
  const finishedByGreedy = (): Answer => {
    const rest = byGreedy(board);
    return answer(rest, rest.length);
  };

  for (const [index, block] of blocks.entries()) {
    const left = blocks.slice(index);
    const isLast = left.length === 1;
    if (isDone(board, block)) continue;
    const budget = sliceBudget(context.budget, schedule.usableMs(left.length));
    if (budget.remainingMs() === 0) break;

    // 1. Gather the block's tiles.
    let homes = homesOf(board, left);
    budget.spend(MATCHING_WORK_PER_CELL * homes.length);
    if (!isLast) {
      const msPerMove =
        (plan.gathering * schedule.msPerStep(left.length, stepsLeft(board, homes, left))) / movesPerStep;
      const gathered = yield* gather(
        board,
        new GatheringState(board, homes, left),
        msPerMove,
        parts({ budget, memoryBytes }),
      );
      homes = carried(board, homes, gathered.moves);
      play(gathered.moves);
      if (!gathered.isDone) break;
    }

    // 2. Finish its window. In the last, each answer is one for the whole board, and a deadline must not lose it.
    const cells = cellsOf(block.window, board.width);
    const puzzle = windowPuzzle(board, homes, block, isLast || hasTwins(board, left.slice(1)));
    const steps = stepsLeft(puzzle, matchTiles(puzzle), [block]);
    const ms = isLast ? Infinity : schedule.windowMs(left.length, steps, stepsLeft(board, homes, left));
    const beganMs = budget.remainingMs();
    let best: Solution | undefined;
    for (const found of finish(finisher, puzzle, () => parts({ budget, memoryBytes }), {
      ms,
      patienceMs: schedule.patienceMs,
    })) {
      if (found && !best) schedule.noteFirstAnswer(beganMs - budget.remainingMs());
      best = found ?? best;
      yield found && isLast ? answer(found.map((place) => cells[place])) : undefined;
    }
    if (!best) {
      best = byGreedy(puzzle);
      fallbackMoves += best.length;
    }
    play(best.map((place) => cells[place]));
    yield !isLast && schedule.takeCheckpoint(left.length - 1) ? finishedByGreedy() : undefined;
  }
  yield finishedByGreedy();
}

function isDone(board: Board, { core }: Block): boolean {
  const ends = goalOf(board).tiles;
  return cellsOf(core, board.width).every((cell) => board.tiles[cell] === ends[cell]);
}

/** Whether the blocks have equal tiles, so that any parity can be solved in them. */
function hasTwins(board: Board, blocks: readonly Block[]): boolean {
  const ends = goalOf(board).tiles;
  const labels = blocks.flatMap(({ core }) => cellsOf(core, board.width)).map((cell) => ends[cell]);
  return new Set(labels).size < labels.length;
}

/** The goal cell of each cell's tile. Those outside the blocks are solved, and stay where they are. */
function homesOf(board: Board, blocks: readonly Block[]): number[] {
  const open = new Set(blocks.flatMap(({ core }) => cellsOf(core, board.width)));
  const pinned = (tiles: readonly number[]): number[] =>
    tiles.map((tile, cell) => (open.has(cell) ? tile : tiles.length + cell));
  return matchTiles({ ...board, tiles: pinned(board.tiles), goal: pinned(goalOf(board).tiles) });
}

/** The homes, after the moves have carried their tiles about. */
function carried(board: Board, homes: readonly number[], moves: Solution): number[] {
  const tiles = board.tiles.map((tile, cell) => tile && homes[cell] + 1);
  return replay({ ...board, tiles, goal: undefined }, moves).board.tiles.map(
    (tile) => (tile === BLANK ? tiles.length : tile) - 1,
  );
}

function distanceOf({ width }: Board, homes: readonly number[]): number {
  return homes.reduce((sum, home, cell) => sum + distanceBetween(width, cell, home), 0);
}

function stepsLeft(board: Board, homes: readonly number[], blocks: readonly Block[]): number {
  const cells = blocks.reduce((sum, { window }) => sum + cellsOf(window, board.width).length, 0);
  return STEPS_PER_DISTANCE * distanceOf(board, homes) + STEPS_PER_WINDOW_CELL * cells;
}
