import { isSolved, slide } from "@slidewise/core";
import { recordOf } from "../model/board-record.ts";
import { continued, NEW_GAME } from "../model/game.ts";
import { movesOfPush } from "../model/slides.ts";
import { type State, shownBy } from "../model/state.ts";
import type { Store } from "../model/store.ts";
import { stepBy } from "./replay.ts";

/** Slides the tile toward the blank, and forgets the moves that were undone. */
export function push(store: Store, cell: number): void {
  const { mode, record } = store.state;
  if (mode !== "play") return;
  let { board } = shownBy(store.state);
  const moves: number[] = [];
  // One push may be several moves, and the game ends at the goal even if the push would go past it.
  for (const move of movesOfPush(board, cell)) {
    if (isSolved(board)) break;
    moves.push(move);
    board = { ...board, ...slide(board, move) };
  }
  if (moves.length > 0)
    store.move({ game: { ...continued(record.game, moves), step: record.game.step + moves.length } });
}

export function canUndo({ record: { game, earlier } }: State): boolean {
  return game.step > 0 || earlier.length > 0;
}

/** Takes back a move or, at the start, a restart. */
export function undo(store: Store): void {
  const { game, earlier } = store.state.record;
  const last = earlier.at(-1);
  if (game.step > 0 || !last) stepBy(store, -1);
  else store.move({ game: last, earlier: earlier.slice(0, -1) });
}

export function restart(store: Store): void {
  const { game, earlier } = store.state.record;
  if (game.step > 0) store.move({ game: NEW_GAME, earlier: [...earlier, game] });
}

/** At the replay's start, that is the record's own game. */
export function playFromHere(store: Store): void {
  const { board, step } = shownBy(store.state);
  if (step === 0 && store.state.record.game.step === 0) store.move({}, "play");
  else store.open({ record: recordOf(board), mode: "play" });
}
