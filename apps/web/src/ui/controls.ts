import type { App } from "../model/app.ts";
import { numberedBoard } from "../model/deal.ts";
import { byId, onClick } from "./dom.ts";
import { onTilePushed } from "./tile-input.ts";

/** Wires the board, and the buttons of replay and of manual play. */
export function setUpControls(app: App): void {
  onClick("mode-replay", () => app.switchTo("replay"));
  onClick("mode-play", () => app.switchTo("play"));
  onClick("play-from-here", () => {
    app.playFromHere();
    byId("hint").focus();
  });

  for (const id of ["first", "restart"]) onClick(id, () => app.seek(0));
  for (const id of ["back", "undo"]) onClick(id, () => app.seek(app.timeline.step - 1));
  for (const id of ["forward", "redo"]) onClick(id, () => app.seek(app.timeline.step + 1));
  onClick("last", () => app.seek(Infinity));
  onClick("play", () => app.togglePlaying());
  const progress = byId<HTMLInputElement>("progress");
  progress.addEventListener("input", () => app.seek(progress.valueAsNumber));
  follow<HTMLSelectElement>("speed", ({ value }) => {
    app.player.movesPerSecond = Number(value);
  });
  for (const id of ["show-sliding", "show-placed"]) {
    follow<HTMLInputElement>(id, ({ checked }) => byId("board").classList.toggle(id, checked));
  }

  onTilePushed(byId("board"), (cell) => app.push(cell));
  onClick("hint", () => app.askHint());
  onClick("finish", () => app.finish());
  onClick("deal", () => {
    const side = Number(byId<HTMLSelectElement>("deal-size").value);
    app.newGame(side ? numberedBoard(side) : app.timeline.start);
  });
}

/** Applies a field now as well as on each change, since a browser may restore its value on reload. */
function follow<Field extends Element>(id: string, apply: (field: Field) => void): void {
  const field = byId<Field>(id);
  field.addEventListener("change", () => apply(field));
  apply(field);
}
