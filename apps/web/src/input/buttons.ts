import { formatAnswer, goalOf, type Metric } from "@slidewise/core";
import { changeMode, changeRules, putInOrder, useAsGoal } from "../actions/arrange.ts";
import { dealAgain } from "../actions/deal.ts";
import { seekLossNear, seekNextLoss } from "../actions/losses.ts";
import { playFromHere, restart, undo } from "../actions/play.ts";
import { seek, stepBy, togglePlaying, watchTrack } from "../actions/replay.ts";
import type { Searches } from "../actions/search.ts";
import { redoChange, undoChange } from "../actions/undo-change.ts";
import { encodeLink } from "../link/link.ts";
import { bestTrack, type Track } from "../model/board-record.ts";
import { showsNewBoard } from "../model/draft.ts";
import type { ListedGoal } from "../model/goal-choice.ts";
import { MODES } from "../model/mode.ts";
import { reviewShown } from "../model/reviewed.ts";
import { shownBy } from "../model/state.ts";
import type { Store } from "../model/store.ts";
import { byId, fieldValue, focusBoard, onChange, onClick, setText } from "../view/dom.ts";

const CONFIRM_MS = 1500;

/** Wires each plain button and list to its action. */
export function setUpButtons(store: Store, searches: Searches): void {
  for (const mode of MODES) onClick(`mode-${mode}`, () => changeMode(store, mode));
  for (const id of ["undo-change", "undo-draft"]) onClick(id, () => undoChange(store));
  onClick("redo-change", () => redoChange(store));
  onChange("metric", (metric) => changeRules(store, { metric: metric as Metric }));
  onChange("goal", (goal) => {
    const { ownGoal } = store.state;
    changeRules(store, { goal: goal === "own" ? ownGoal && goalOf(ownGoal) : (goal as ListedGoal) });
  });
  copyOnClick("copy-link", () => new URL(encodeLink(store.state), location.href).href);
  const goal = byId("show-goal");
  document.addEventListener("click", ({ target }) => {
    goal.ariaExpanded = String(goal.contains(target as Node) && goal.ariaExpanded !== "true");
  });
  for (const id of ["show-sliding", "show-placed"]) {
    const mark = (): void => void byId("board").classList.toggle(id, byId<HTMLInputElement>(id).checked);
    onChange(id, mark);
    // A browser may restore the box on reload.
    mark();
  }

  onClick("undo", () => undo(store));
  onClick("redo", () => stepBy(store, 1));
  onClick("hint", () => searches.hint());
  onClick("finish", () => searches.finish());
  onClick("restart", () => restart(store));
  onClick("deal", () => dealAgain(store));
  const review = (): void => searches.review(Number(fieldValue("time-limit")));
  onClick("review-game", () => {
    watchTrack(store, "game");
    if (!reviewShown(store.state)) review();
    focusBoard();
  });
  onClick("watch-best", () => {
    watchTrack(store, bestTrack(store.state.record) ?? "game");
    togglePlaying(store);
    focusBoard();
  });

  onClick("review", review);
  onClick("next-loss", () => seekNextLoss(store));
  for (const marks of [byId("timeline-losses"), byId("plot")]) {
    marks.addEventListener("click", ({ clientX }) => {
      const { left, width } = marks.getBoundingClientRect();
      if (!reviewShown(store.state)) return;
      seekLossNear(store, (clientX - left) / width);
      byId("board").scrollIntoView({ block: "nearest" });
    });
  }

  onClick("first", () => seek(store, 0));
  onClick("back", () => stepBy(store, -1));
  onClick("forward", () => stepBy(store, 1));
  onClick("last", () => seek(store, Infinity));
  onClick("play", () => togglePlaying(store));
  const progress = byId<HTMLInputElement>("progress");
  progress.addEventListener("input", () => seek(store, progress.valueAsNumber));
  onChange("speed", (speed) => store.update({ speed: Number(speed) }));
  onChange("track", (track) => watchTrack(store, track as Track));
  copyOnClick("copy-answer", () => formatAnswer(store.state.record.board, shownBy(store.state).timeline.moves));
  onClick("play-from-here", () => {
    playFromHere(store);
    focusBoard();
  });

  onClick("put-in-order", () => putInOrder(store));
  onClick("use-as-goal", () => useAsGoal(store));
  onClick("play-draft", () => {
    if (showsNewBoard(store.state)) changeMode(store, "play");
    else restart(store);
    focusBoard();
  });
}

function copyOnClick(id: string, textToCopy: () => string): void {
  const label = byId(id).textContent;
  onClick(id, async () => {
    const text = textToCopy();
    try {
      await navigator.clipboard.writeText(text);
      setText(id, "Copied");
      setTimeout(() => setText(id, label), CONFIRM_MS);
    } catch {
      // Plain HTTP on another host has no clipboard, and a user may refuse it.
      prompt("The browser refused the clipboard. Copy it from here:", text);
    }
  });
}
