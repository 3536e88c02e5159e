import { BLANK, costOf, goalOf, isContest, isSolvable, isSolved, metricOf, score } from "@slidewise/core";
import { canUndo, undoLeavesBoard } from "../actions/play.ts";
import { speedOf } from "../actions/replay.ts";
import { bestTrack, costOfTrack, tracksOf, watchedTrack } from "../model/board-record.ts";
import { haveSameTiles } from "../model/draft.ts";
import { listedGoalOf } from "../model/goal-choice.ts";
import { homesOf } from "../model/homes.ts";
import { MODES } from "../model/mode.ts";
import { lossesOf, lossShown, reviewShown } from "../model/reviewed.ts";
import { type Shown, type State, shownBy, showsWin } from "../model/state.ts";
import type { Store } from "../model/store.ts";
import { BoardView } from "./board-view.ts";
import { renderPlot } from "./distance-plot.ts";
import { byId, focusBoard, setEnabled, setText, setValues } from "./dom.ts";
import { renderGoal } from "./goal-view.ts";
import { renderLosses } from "./loss-marks.ts";
import { reviewInWords } from "./review-wording.ts";
import { Scrolling } from "./scrolling.ts";
import * as words from "./wording.ts";

const GLIDE_MS = 170;

/** Draws the page from the state, at each change. */
export function followScreen(store: Store): void {
  const boardView = new BoardView(byId("board"));
  const scrolling = new Scrolling();
  const draw = (state: State, before: State): void => {
    const focused = document.activeElement as HTMLElement;
    const { mode, picked, playing } = state;
    const hint = state.hint ?? lossShown(state)?.better;
    const shown = shownBy(state);
    const use = mode === "arrange" ? "swap" : mode === "play" && !isSolved(shown.board) ? "push" : "nothing";
    document.body.dataset.mode = mode;
    byId("board").style.setProperty("--glide", `${playing ? Math.min(GLIDE_MS, 900 / speedOf(state)) : GLIDE_MS}ms`);
    boardView.render({
      ...shown,
      use,
      hint,
      picked,
      homes: homesOf(shown, mode),
      marksLastMove: mode === "replay" && hint === undefined,
    });
    renderGoal(shown.timeline.start);
    renderPlot(shown);
    renderLosses(reviewShown(state));
    renderReviewButtons(state);
    renderFigures(state, shown);
    renderMessages(state, shown);
    renderButtons(state, shown);
    renderTracks(state);
    renderSolve(state, before);
    // A button that has given way to another would take the focus with it.
    if (focused instanceof HTMLButtonElement && !focused.offsetParent) focusBoard();
  };
  store.follow((state, before) => {
    scrolling.around(() => draw(state, before), state.id !== before.id || state.mode !== before.mode);
  });
}

function renderFigures(state: State, { timeline, board, step }: Shown): void {
  const { start, moves } = timeline;
  const goal = goalOf(board).tiles;
  const made = words.figure(costOf(start, moves.slice(0, step)));
  const placed = board.tiles.filter((tile, cell) => tile !== BLANK && tile === goal[cell]).length;
  const points = scoreOf(state);
  setText("moves", state.mode === "replay" ? `${made} / ${words.figure(costOf(start, moves))}` : made);
  setText("placed", `${placed} / ${goal.filter((tile) => tile > BLANK).length}`);
  setText("bound", words.boundOf(state.record));
  setText("score", points === undefined ? "–" : words.figure(points));
  byId("score-figure").hidden = !isContest(board);
}

/** A run's case shows what the run recorded, which an answer alone cannot tell: it may have come late. */
function scoreOf({ record, mode }: State): number | undefined {
  const track = mode === "play" ? "game" : watchedTrack(record);
  if (track === "given" && record.runCase) return record.runCase.result.score;
  const cost = costOfTrack(record, track);
  if (cost < Infinity) return score(record.board, cost);
  return track === "given" ? 0 : undefined;
}

function renderMessages(state: State, shown: Shown): void {
  const heading = words.headingOf(state, shown);
  const won = showsWin(state);
  setText("board-name", heading);
  setText("board-words", state.playing ? "" : words.boardInWords(shown.board));
  setText("status", words.statusOf(state, shown));
  setText(
    "verdict",
    won ? words.verdictOf(state) : reviewInWords(state, shown) || words.putAsideOf(state, undoLeavesBoard(state)),
  );
  setText("fault", words.faultOf(state));
  document.body.classList.toggle("won", won);
  document.body.classList.toggle("unsolvable", state.mode === "arrange" && !isSolvable(shown.board));
}

function renderButtons(state: State, { timeline, board, step }: Shown): void {
  const { mode, playing, record, changes, task, ownGoal } = state;
  const { length } = timeline.moves;
  const solved = isSolved(board);
  for (const each of MODES) byId(`mode-${each}`).ariaPressed = String(mode === each);
  for (const id of ["first", "back", "restart"]) setEnabled(id, step > 0);
  for (const id of ["forward", "last", "redo"]) setEnabled(id, step < length);
  for (const id of ["hint", "finish"]) setEnabled(id, !solved && task?.purpose !== "deal");
  for (const id of ["play-from-here", "put-in-order"]) setEnabled(id, !solved);
  for (const id of ["undo-change", "undo-draft"]) setEnabled(id, changes.undo.length > 0);
  setEnabled("redo-change", changes.redo.length > 0);
  for (const id of ["play-draft", "solve-draft"]) setEnabled(id, mode === "arrange" && !solved && isSolvable(board));
  setEnabled("undo", canUndo(state));
  setEnabled("play", length > 0);
  setEnabled("copy-answer", costOfTrack(record, watchedTrack(record)) < Infinity);
  setEnabled("watch-best", costOfTrack(record, bestTrack(record)) < costOfTrack(record, "game"));
  byId<HTMLOptionElement>("own-goal").disabled = !ownGoal || !haveSameTiles(ownGoal, board);
  byId("play").classList.toggle("playing", playing === true);
  byId("play").ariaLabel = playing ? "Pause" : "Play the moves";
  Object.assign(byId("progress"), { max: length, value: step });
  setValues({ speed: state.speed, metric: metricOf(board), goal: listedGoalOf(board) ?? "own" });
}

/** Once the review has ended, its button gives way to one that goes from loss to loss. */
function renderReviewButtons(state: State): void {
  const { record, task } = state;
  const review = reviewShown(state);
  const hasLosses = review !== undefined && task?.purpose !== "review" && lossesOf(review).length > 0;
  byId("review").hidden = hasLosses;
  byId("next-loss").hidden = !hasLosses;
  const isFree = !task || task.purpose === "compare";
  setEnabled("review", isFree && costOfTrack(record, watchedTrack(record)) < Infinity);
}

function renderTracks({ record }: State): void {
  const list = byId<HTMLSelectElement>("track");
  const tracks = tracksOf(record);
  const options = tracks.map((track) => new Option(words.trackName(record, track), track));
  const textOf = (some: Iterable<HTMLOptionElement>): string => [...some].map((one) => one.value + one.text).join();
  // New options would close the list while the user has it open.
  if (textOf(options) !== textOf(list.options)) list.replaceChildren(...options);
  setValues({ track: watchedTrack(record) ?? "" });
  byId("track-field").hidden = tracks.length < 2;
}

function renderSolve(state: State, before: State): void {
  const { task } = state;
  const solving = task?.purpose === "solve";
  setText("solve-status", words.solveStatusOf(state));
  for (const id of ["solve", "solve-now"]) setEnabled(id, !solving);
  setEnabled("cancel", solving);
  byId("solve-now").classList.toggle("primary", bestTrack(state.record) === undefined);
  if (task?.stop === before.task?.stop) return;
  const bar = byId("solve-progress");
  for (const animation of bar.getAnimations()) animation.cancel();
  if (task?.seconds) bar.animate({ scale: ["0 1", "1 1"] }, { duration: task.seconds * 1000, fill: "forwards" });
}
