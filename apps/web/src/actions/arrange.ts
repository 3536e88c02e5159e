import { isSolvable, movesAlong, type Rules, solvedOf, type WrittenBoard, withRules } from "@slidewise/core";
import { keepGame } from "../browser/saved-records.ts";
import { recordOf } from "../model/board-record.ts";
import { showsNewBoard } from "../model/draft.ts";
import { helpIn, NEW_GAME } from "../model/game.ts";
import { routeAfter } from "../model/known-route.ts";
import type { Mode } from "../model/mode.ts";
import { shownBy } from "../model/state.ts";
import type { Store } from "../model/store.ts";

export function arrange(store: Store, draft: WrittenBoard): void {
  store.move({ draft }, "arrange");
}

/** The first pick holds a tile, and the second swaps it. */
export function pick(store: Store, cell: number): void {
  const { picked } = store.state;
  if (picked === undefined || picked === cell) store.update({ picked: picked === cell ? undefined : cell });
  else swap(store, picked, cell);
}

export function swap(store: Store, cell: number, other: number): void {
  const { board } = shownBy(store.state);
  arrange(store, { ...board, tiles: board.tiles.with(cell, board.tiles[other]).with(other, board.tiles[cell]) });
}

export function putInOrder(store: Store): void {
  const { board } = shownBy(store.state);
  arrange(store, { ...board, tiles: solvedOf(board).tiles });
}

export function useAsGoal(store: Store): void {
  const { board } = shownBy(store.state);
  arrange(store, withRules(board, { goal: board.tiles }));
}

/** The board on show goes along to the other mode, even if it has just been arranged. */
export function changeMode(store: Store, mode: Mode): void {
  const { board } = shownBy(store.state);
  if (mode === "arrange" || !showsNewBoard(store.state)) store.move({}, mode);
  else if (isSolvable(board)) {
    store.open({ record: recordOf(board), mode });
    if (mode === "play") keepGame(store.state);
  } else {
    const offers = [
      { label: "Leave it, and go to the board before", take: () => store.move({ draft: undefined }, mode) },
    ];
    store.update({ notice: { text: "This board cannot be solved until you swap any two tiles.", offers } });
  }
}

/** The same start in another puzzle. If it cannot reach the new goal, Arrange says why and lets the player mend it. */
export function changeRules(store: Store, rules: Rules): void {
  const { mode, record } = store.state;
  const board = withRules(shownBy(store.state).timeline.start, rules);
  if (mode === "arrange" || !isSolvable(board)) arrange(store, board);
  else if (rules.goal) store.open({ record: recordOf(board), mode });
  else {
    // A route holds in either metric, and so does help with it.
    const route = routeAfter(record, []);
    const best = route && { moves: movesAlong(board, route), by: "an earlier route" };
    const game = { ...NEW_GAME, ...helpIn(record.game) };
    store.open({ record: recordOf(board, { best, game, seen: record.seen }), mode });
  }
}
