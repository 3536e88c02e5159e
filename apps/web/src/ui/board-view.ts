import { BLANK, goalOf, legalMoves } from "@slidewise/core";
import { destinationsOf } from "../model/destinations.ts";
import { slideOf } from "../model/slides.ts";
import { tileName } from "../model/tile-name.ts";
import type { Timeline } from "../model/timeline.ts";

export interface Scene {
  readonly timeline: Timeline;
  readonly playable: boolean;
  readonly glideMs: number;
  readonly hint?: number;
}

/** Draws the tiles. Each keeps its element for as long as the puzzle lasts, so CSS can glide it. */
export class BoardView {
  readonly #root: HTMLElement;
  #timeline: Timeline | undefined;
  /** By origin. The blank's is never attached. */
  #tiles: HTMLButtonElement[] = [];

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  render({ timeline, playable, glideMs, hint }: Scene): void {
    if (timeline !== this.#timeline) this.#createTiles(timeline);
    const { board, step } = timeline;
    const { height, width } = board;
    const goals = destinationsOf(timeline);
    const goal = goalOf(board);
    const movable = playable ? legalMoves(board) : [];
    const slid = step > 0 && !playable ? slideOf(board, timeline.boardAt(step - 1).tiles.indexOf(BLANK)).cells : [];
    const hinted = hint === undefined ? undefined : slideOf(board, hint);
    this.#root.style.setProperty("--glide", `${glideMs}ms`);
    for (const [cell, origin] of timeline.originsAt(step).entries()) {
      const tile = this.#tiles[origin];
      const [row, column] = [Math.floor(cell / width), cell % width];
      const inPlace = board.tiles[cell] === goal.tiles[cell];
      tile.style.transform = `translate(${column * 100}%, ${row * 100}%)`;
      tile.style.setProperty("--goal-row", String(Math.floor(goals[origin] / width) / (height - 1)));
      tile.style.setProperty("--goal-column", String((goals[origin] % width) / (width - 1)));
      tile.classList.toggle("in-place", inPlace);
      tile.classList.toggle("sliding", slid.includes(cell));
      tile.classList.toggle("hinted", hinted?.cells.includes(cell) ?? false);
      tile.classList.toggle("hint", cell === hint);
      tile.dataset.cell = String(cell);
      tile.dataset.direction = movable.includes(cell) ? slideOf(board, cell).direction : "";
      tile.tabIndex = movable.includes(cell) ? 0 : -1;
      tile.setAttribute("aria-disabled", String(!movable.includes(cell)));
      tile.ariaLabel = `${tile.textContent}, row ${row + 1}, column ${column + 1}${inPlace ? ", in place" : ""}`;
    }
  }

  focus(cell: number): void {
    this.#root.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus({ preventScroll: true });
  }

  #createTiles(timeline: Timeline): void {
    const { height, width, tiles } = timeline.start;
    this.#timeline = timeline;
    this.#tiles = tiles.map((label) => {
      const tile = document.createElement("button");
      const face = document.createElement("span");
      face.textContent = tileName(timeline.start, label);
      tile.className = "tile";
      tile.append(face);
      return tile;
    });
    const longestName = Math.max(...this.#tiles.map((tile) => tile.textContent.length));
    // The space around the board takes its shape on a phone.
    this.#root.parentElement?.style.setProperty("--rows", String(height));
    this.#root.parentElement?.style.setProperty("--columns", String(width));
    this.#root.style.setProperty("--name-length", String(Math.max(2, longestName)));
    this.#root.replaceChildren(...this.#tiles.filter((_, origin) => tiles[origin] !== BLANK));
  }
}
