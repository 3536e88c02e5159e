import { isSolved, slide } from "@slidewise/core";
import { keepGame } from "../browser/saved-records.ts";
import { isWon, recordOf } from "../model/board-record.ts";
import { continued, helpIn, NEW_GAME } from "../model/game.ts";
import { routeAfter } from "../model/known-route.ts";
import { movesOfPush } from "../model/slides.ts";
import { type State, shownBy } from "../model/state.ts";
import type { Store } from "../model/store.ts";
import { stepBy } from "./replay.ts";
import { undoChange } from "./undo-change.ts";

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
  if (moves.length === 0) return;
  const { game, seen } = record;
  store.move({ game: { ...continued(game, moves), step: game.step + moves.length, sawAnswer: seen } });
}

export function canUndo(state: State): boolean {
  return state.record.game.step > 0 || state.record.earlier.length > 0 || undoLeavesBoard(state);
}

/** Only a game that has not begun gives way to the board before, so that one Undo too many never changes the board. */
export function undoLeavesBoard({ id, record: { game, earlier }, changes }: State): boolean {
  return game.moves.length === 0 && earlier.length === 0 && (changes.undo.at(-1)?.id ?? id) !== id;
}

/** Takes back a move or, at the start, a restart or the change of board. */
export function undo(store: Store): void {
  const { record } = store.state;
  const { game, earlier } = record;
  const last = earlier.at(-1);
  if (undoLeavesBoard(store.state)) undoChange(store);
  else if (game.step > 0 || !last) stepBy(store, -1);
  else {
    // Help that came after a win was no help to it.
    const help = isWon({ ...record, game: last }) ? {} : helpIn(game);
    store.move({ game: { ...last, ...help }, earlier: earlier.slice(0, -1) });
  }
}

/** Plays the record's board from its start. */
export function restart(store: Store): void {
  const { game, earlier } = store.state.record;
  store.move(game.step > 0 ? { game: { ...NEW_GAME, ...helpIn(game) }, earlier: [...earlier, game] } : {}, "play");
}

export function playFromHere(store: Store): void {
  const { timeline, board, step } = shownBy(store.state);
  if (step === 0) {
    restart(store);
    return;
  }
  const moves = routeAfter(store.state.record, timeline.moves.slice(0, step));
  store.open({ record: recordOf(board, { best: moves && { moves, by: "an earlier route" } }), mode: "play" });
  keepGame(store.state);
}
