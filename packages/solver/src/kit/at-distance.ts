import { type Board, movesAlong, type Random } from "@slidewise/core";
import { countArrangements } from "@slidewise/exact";
import type { SolveOptions } from "../search/request.ts";
import { solve } from "../search/solve.ts";
import { amongAll, type RoutedBoard, walkFrom } from "./walks.ts";

export interface BoundedBoard extends RoutedBoard {
  readonly lowerBound: number;
}

export interface ChosenBoard extends BoundedBoard {
  /** What kept a search from running, where another machine may therefore choose another board. */
  readonly doubt?: string;
}

/** Nearly always enough to find a shorter route, if there is one, and far less than a proof that there is none. */
const QUICK_SEARCH = { work: 3e5 };
const SHORT_PROOF = { work: 5e6, strategy: "exact" };
const MOST_WORK = 4e7;
/** If the walk fails and there are no more positions than this, all are visited. */
const MOST_LISTED = 1e6;
/** Up to this many cells, a random walk goes deep enough, and gives a more typical board than a climb. */
const SMALL_CELLS = 16;

/**
 * The first position on a seeded walk from the goal that is `distance` moves away, or else the farthest that it saw.
 *
 * The walk never depends on a search, which only tells whether a position is nearer than that. So a proved board is the
 * same whatever the searches are like. The rest are the same on every machine, since each search is limited by work.
 */
export async function atDistance(goal: Board, distance: number, random: Random): Promise<ChosenBoard> {
  const canList = countArrangements(goal.tiles) <= MOST_LISTED;
  const walk = walkFrom(goal, random, goal.tiles.length > SMALL_CELLS ? 0 : distance);
  let stepsLeft = 8 * distance + 100;
  let workLeft = canList ? Infinity : MOST_WORK;
  let doubt: string | undefined;
  let reached: BoundedBoard = { board: goal, moves: [], lowerBound: 0 };
  let farthest = reached;

  while (farthest.moves.length < distance && stepsLeft > 0 && workLeft > 0) {
    // A step adds at most one move, so no position on the way can be far enough.
    const steps = Array.from({ length: distance - reached.moves.length }, () => walk.next().value);
    stepsLeft -= steps.length;
    const { board } = steps[steps.length - 1];
    const undo = steps.map((step) => step.undo).reverse();
    reached = { board, moves: movesAlong(board, [...undo, ...reached.moves]), lowerBound: 0 };
    if (reached.moves.length < distance) continue;
    for (const limits of [QUICK_SEARCH, SHORT_PROOF]) {
      if (reached.moves.length < distance || isProved(reached)) break;
      const searched = await narrowed(reached, limits);
      workLeft -= limits.work;
      doubt ??= searched.doubt;
      reached = searched;
    }
    if (reached.moves.length >= farthest.moves.length) farthest = reached;
  }
  if (farthest.lowerBound === distance) return { ...farthest, doubt: undefined };
  if (!canList) return { ...farthest, doubt };
  const listed = amongAll(goal, distance, random);
  return { ...listed, lowerBound: listed.moves.length, doubt };
}

/** The same board, with a route and a bound that are no worse. */
export async function narrowed(known: BoundedBoard, limits: SolveOptions): Promise<ChosenBoard> {
  const { moves, lowerBound, failures } = await solve(known.board, { ...limits, initial: known.moves });
  return { board: known.board, moves, lowerBound: Math.max(lowerBound, known.lowerBound), doubt: failures[0]?.error };
}

export function isProved({ moves, lowerBound }: BoundedBoard): boolean {
  return lowerBound === moves.length;
}
