import { isSolved } from "@slidewise/core";
import type { App } from "../model/app.ts";
import { describeMove } from "../model/slides.ts";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function moveCount(amount: number): string {
  return `${amount} ${amount === 1 ? "move" : "moves"}`;
}

/** The line under the board. */
export function statusOf({ mode, timeline, shown, search, hint, player }: App): string {
  const { board, step, moves } = timeline;
  if (isSolved(board)) return step > 0 ? `Solved in ${moveCount(step)}.` : "This board is already solved.";
  if (hint !== undefined) return `Hint: slide ${describeMove(board, hint)}.`;
  if (player.playing) return mode === "play" ? "Finishing…" : "Playing…";
  if (mode === "play") return search ? "Thinking…" : "Push a tile in the gap's row or column.";
  if (step > 0) return `Move ${step}: ${describeMove(timeline.boardAt(step - 1), moves[step - 1])}.`;
  if (search) return "Solving…";
  if (moves.length > 0) return `Press play to watch ${moveCount(moves.length)}.`;
  return shown.fault ? "There is no move to replay." : "No answer yet. Press Solve, or open one.";
}

export function faultOf({ mode, shown: { fault, failure } }: App): string {
  if (mode === "play") return "";
  const stop = fault?.move ? " The replay stops before it." : "";
  if (failure) return `This case scored 0: ${failure}.${stop}`;
  return fault ? `Invalid answer: ${fault.message}.${stop}` : "";
}

export function searchStatusOf({ search, solved }: App): string {
  if (search) return search.lengths.length > 0 ? `Best so far: ${search.lengths.slice(-4).join(" → ")}` : "Searching…";
  if (!solved?.moves) return solved?.cancelled ? "Cancelled before the first answer." : "";
  const { moves, cancelled, optimal, replacedLength } = solved;
  const before = replacedLength === undefined ? "" : ` The answer before had ${replacedLength}.`;
  return `${cancelled ? "Cancelled at" : "Found"} ${moveCount(moves.length)}${optimal ? ", proven optimal" : ""}.${before}`;
}
