import { withRules } from "@slidewise/core";
import type { Deal } from "./deal-here.ts";
import type { RoutedBoard } from "./walks.ts";

const MOST_DEALS = 8;

let recent: readonly RoutedBoard[] = [];

/** A move drops a board's `solution`, so a solver that first hears of a game after it has begun finds the route here. */
export function recentDeals(): readonly RoutedBoard[] {
  return recent;
}

export function rememberDeal({ height, width, tiles, goal, metric, solution }: Deal): void {
  const board = withRules({ height, width, tiles: [...tiles] }, { goal, metric });
  recent = [...recent, { board, moves: [...solution] }].slice(-MOST_DEALS);
}
