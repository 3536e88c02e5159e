import type { Review, ReviewStep } from "@slidewise/solver";
import { type State, shownBy } from "./state.ts";

/** The review of the moves that the replay shows, if they have one. */
export function reviewShown(state: State): Review | undefined {
  const { mode, reviewed } = state;
  return mode === "replay" && reviewed?.moves === shownBy(state).timeline.moves ? reviewed.review : undefined;
}

/** The move that comes next, if the replay has stopped before one that lost something. */
export function lossShown(state: State): ReviewStep | undefined {
  const next = reviewShown(state)?.steps[shownBy(state).step];
  return next?.loss && !state.playing ? next : undefined;
}

/** How many moves come before each that lost something. */
export function lossesOf({ steps }: Review): number[] {
  return [...steps.keys()].filter((step) => steps[step].loss > 0);
}
