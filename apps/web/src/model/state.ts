import type { Board, Solution, WrittenBoard } from "@slidewise/core";
import type { Review } from "@slidewise/solver";
import { type BoardRecord, isWon, movesOf, watchedTrack } from "./board-record.ts";
import type { Difficulty } from "./difficulty.ts";
import { clampStep } from "./game.ts";
import type { Mode } from "./mode.ts";
import { NO_MOVES, type Timeline, timelineOf } from "./timeline.ts";
import type { UndoStack } from "./undo-stack.ts";

/** What a link holds. */
export interface RecordView {
  readonly record: BoardRecord;
  readonly mode: Mode;
}

/** The one thing that the solver is doing for the page. */
export interface Task {
  readonly purpose: "solve" | "hint" | "finish" | "compare" | "review" | "deal";
  readonly stop: AbortController;
  /** Of a Solve: its time limit, and the cost of each answer so far. */
  readonly seconds?: number;
  readonly costs?: readonly number[];
}

/** How the last Solve ended. */
export interface SolveReport {
  /** The strategy that was chosen, unless it was the default line-up. */
  readonly asked?: string;
  /** Absent if nothing was shorter than the answer that the search began with. */
  readonly by?: string;
  readonly cost: number;
  /** What the best answer cost before, or `Infinity`. */
  readonly before: number;
  readonly cancelled: boolean;
  readonly threads: number;
}

/** A button that comes with a message. */
export interface Offer {
  readonly label: string;
  take(): void;
}

/** A message for the player. */
export interface Notice {
  readonly text: string;
  readonly isProblem?: boolean;
  readonly offers?: readonly Offer[];
  /** The cause in the program's words, for the browser's console. */
  readonly detail?: string;
}

/** All of the page's state. The address and the screen follow from it. */
export interface State extends RecordView {
  /** Names the record, so that every entry of the browser's history that shows it shows it as it now stands. */
  readonly id: string;
  /** Moves a second, as chosen. */
  readonly speed: number;
  /** What New game deals: that of the last record to have one. */
  readonly difficulty: Difficulty;
  /** The changes of board, rules or mode that can be undone and redone. */
  readonly changes: UndoStack;
  /** A board that meets the last goal of one's own to have been on show, which the list of goals still offers. */
  readonly ownGoal?: Board;
  /** The rest lasts only until the page moves on. */
  readonly playing?: boolean;
  readonly hint?: number;
  /** The cell that the next tap in Arrange swaps with. */
  readonly picked?: number;
  readonly task?: Task;
  readonly report?: SolveReport;
  /** The last review, and the very list of moves that it is of. */
  readonly reviewed?: { readonly moves: Solution; readonly review: Review };
  readonly notice?: Notice;
  /** The moves of an unfinished game that the last change took off the screen. */
  readonly putAside?: number;
}

/** The moves on show, and how many of them have been made. */
export interface Shown {
  readonly timeline: Timeline;
  readonly step: number;
  readonly board: WrittenBoard;
}

export function shownBy({ record, mode }: RecordView): Shown {
  const start = mode === "arrange" ? (record.draft ?? record.board) : record.board;
  const moves = { play: record.game.moves, replay: movesOf(record, watchedTrack(record)), arrange: NO_MOVES }[mode];
  const step = clampStep(mode === "play" ? record.game.step : record.step, moves);
  const timeline = timelineOf(start, moves);
  return { timeline, step, board: timeline.boardAt(step) };
}

export function showsWin({ mode, record }: RecordView): boolean {
  return mode === "play" && record.game.step > 0 && isWon(record);
}
