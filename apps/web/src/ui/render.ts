import { BLANK, goalOf, score } from "@slidewise/core";
import type { App } from "../model/app.ts";
import { BoardView } from "./board-view.ts";
import { renderPlot } from "./distance-plot.ts";
import { byId, setEnabled, setText } from "./dom.ts";
import { faultOf, searchStatusOf, statusOf } from "./wording.ts";

const GLIDE_MS = 170;

/** Keeps the page in step with the app. */
export function setUpRendering(app: App): void {
  const boardView = new BoardView(byId("board"));
  let focusedHint: number | undefined;
  const render = (): void => {
    const { timeline, player, hint } = app;
    const glideMs = player.playing ? Math.min(GLIDE_MS, 900 / player.speed) : GLIDE_MS;
    boardView.render({ timeline, hint, glideMs, playable: app.mode === "play" && !app.game.won });
    // Enter then plays the hint.
    if (hint !== undefined && hint !== focusedHint) boardView.focus(hint);
    focusedHint = hint;
    renderPlot(timeline);
    renderFigures(app);
    renderMessages(app);
    renderControls(app);
  };
  app.addEventListener("change", render);
  render();
}

function renderFigures({ mode, timeline, shown, game }: App): void {
  const { board, step, moves } = timeline;
  const goal = goalOf(board).tiles;
  const placed = board.tiles.filter((tile, cell) => tile !== BLANK && tile === goal[cell]).length;
  const playing = mode === "play";
  const points = playing ? score(board, step) : shown.fault || shown.failure ? 0 : score(board, moves.length);
  const scored = playing || shown.answer !== undefined || shown.failure !== undefined;
  setText("moves", playing ? String(step) : `${step} / ${moves.length}`);
  setText("placed", `${placed} / ${board.tiles.length - 1}`);
  setText("score-label", playing && !game.won ? "Score if done now" : "Score");
  setText("score", scored ? points.toLocaleString("en") : "–");
  const name = timeline.start === shown.board ? shown.name : "";
  setText("board-name", [`${board.height} × ${board.width}`, name].filter(Boolean).join(" · "));
}

function renderMessages(app: App): void {
  setText("status", statusOf(app));
  setText("fault", faultOf(app));
  setText("error", app.error);
  setText("solve-status", searchStatusOf(app));
}

function renderControls({ mode, timeline, shown, game, player, search }: App): void {
  const { step, moves } = timeline;
  document.body.dataset.mode = mode;
  byId("mode-replay").ariaPressed = String(mode === "replay");
  byId("mode-play").ariaPressed = String(mode === "play");
  for (const id of ["first", "back", "undo", "restart"]) setEnabled(id, step > 0);
  for (const id of ["forward", "last", "redo"]) setEnabled(id, step < moves.length);
  for (const id of ["hint", "finish"]) setEnabled(id, !game.won);
  setEnabled("copy-answer", shown.answer !== undefined && !shown.fault);
  setEnabled("play", moves.length > 0);
  byId("play").classList.toggle("playing", player.playing);
  byId("play").ariaLabel = player.playing ? "Pause" : "Play the moves";
  Object.assign(byId("progress"), { max: moves.length, value: step });
  setText("solve", search ? "Cancel" : "Solve");
  byId<HTMLButtonElement>("solve").formNoValidate = search !== undefined;
  Object.assign(byId("solve-progress"), { hidden: !search, value: search?.timeUsed ?? 0 });
}
