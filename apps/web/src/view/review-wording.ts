import { describeMove } from "@slidewise/core";
import { lossesOf, lossShown, reviewShown } from "../model/reviewed.ts";
import type { Shown, State } from "../model/state.ts";
import { count, figure } from "./wording.ts";

/** What the next move lost and what was better, or else how the whole answer fared. */
export function reviewInWords(state: State, { board }: Shown): string {
  const [review, next] = [reviewShown(state), lossShown(state)];
  if (next) {
    const amount = `${next.loss}${next.proved ? "" : " (an estimate)"}`;
    const better = next.better === undefined ? "Stop: the goal is met" : describeMove(board, next.better);
    return `Next, “${describeMove(board, next.move)}” loses ${amount}. Better: ${better}.`;
  }
  if (state.mode === "replay" && state.task?.purpose === "review") return "Reviewing…";
  if (!review) return "";
  const { moves, shortest, steps } = review;
  if (shortest.atLeast === moves) return "No move lost anything: the answer is proved shortest.";
  if (shortest.atMost === moves) return "No loss was found, but that is an estimate.";
  const losses = lossesOf(review);
  const certainty = steps.every(({ proved }) => proved) ? ", all proved" : ". Dotted marks are estimates";
  return `${count(losses.length, "move")} lost ${figure(moves - shortest.atMost)}${certainty}. Tap a mark to see why.`;
}
