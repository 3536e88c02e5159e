import { goalOf, isSolvable, type Rules, type WrittenBoard, withRules } from "@slidewise/core";
import { recordOf } from "../model/board-record.ts";
import { type Mode, shownBy } from "../model/state.ts";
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
  arrange(store, { ...board, tiles: goalOf(board).tiles });
}

export function useAsGoal(store: Store): void {
  const { board } = shownBy(store.state);
  arrange(store, withRules(board, { goal: board.tiles }));
}

export function openDraft(store: Store, mode: Mode): void {
  store.open({ record: recordOf(shownBy(store.state).board), mode });
}

/** The same start in another puzzle. If it cannot reach the new goal, Arrange says why and lets the player mend it. */
export function changeRules(store: Store, rules: Rules): void {
  const { mode } = store.state;
  const board = withRules(shownBy(store.state).timeline.start, rules);
  if (mode === "arrange" || !isSolvable(board)) arrange(store, board);
  else store.open({ record: recordOf(board), mode });
}
