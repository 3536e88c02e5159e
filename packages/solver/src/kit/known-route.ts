import { BLANK, type Board, movesAlong, replay, type Solution, withRules } from "@slidewise/core";
import { routeOf } from "../search/request.ts";

/** How a game came to the board. */
export interface GameSoFar {
  /** The board that the game began with. If it has a `solution`, as a deal has, that is its route. */
  readonly start?: Board & { readonly solution?: Solution };
  /** The moves made since `start`. No route is then longer than undoing them and following `start`'s. */
  readonly played?: Solution;
}

/**
 * The route that needs no search: the board's own `solution`, or undoing the game and following that of its start.
 * `recall` knows other routes from the start. Throws a `RangeError` if the game does not lead to the board.
 */
export function knownRoute(
  board: Board,
  { start = board, played = [] }: GameSoFar,
  recall: (start: Board) => Solution | undefined,
): Solution | undefined {
  if (!Array.isArray(start?.tiles)) throw new RangeError("start must be the board that the game began with");
  if (!Array.isArray(played)) throw new RangeError("played must be a list of the cells that were clicked");
  const first = { ...board, tiles: start.tiles };
  const end = replay(withRules(first, { metric: "slides" }), played);
  if (end.moves.length < played.length || `${end.board.tiles}` !== `${board.tiles}`) {
    throw new RangeError("played does not lead from start to the board");
  }
  const undo = [first.tiles.indexOf(BLANK), ...played].reverse();
  return [solutionOf(first, start), recall(first)]
    .flatMap((route) => (route ? [movesAlong(board, [...undo, ...route])] : []))
    .sort((a, b) => a.length - b.length)[0];
}

/** A copy of a deal may have kept its `solution` through a move or a change of rules, which is no fault of the caller's. */
function solutionOf(board: Board, { solution }: { readonly solution?: Solution } & Board): Solution | undefined {
  try {
    return solution && routeOf(board, solution);
  } catch {
    return undefined;
  }
}
