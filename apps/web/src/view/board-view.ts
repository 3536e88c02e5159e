import { BLANK, goalOf, movedTiles, type WrittenBoard } from "@slidewise/core";
import { describeCell, directionOf, pushableCells } from "../model/slides.ts";
import type { Shown } from "../model/state.ts";
import { tileName } from "../model/tile-name.ts";

export interface BoardDisplay extends Shown {
  /** What a press on a tile does. */
  readonly use: "nothing" | "push" | "swap";
  /** The goal cell that each cell's tile is drawn for. */
  readonly homes: readonly number[];
  readonly marksLastMove: boolean;
  readonly hint?: number;
  readonly picked?: number;
}

/** Draws the tiles. Each keeps its element for as long as the puzzle lasts, so CSS can glide it. */
export class BoardView {
  readonly #root: HTMLElement;
  /** The board that the elements are for or, while it is being arranged, its size. */
  #subject: WrittenBoard | string | undefined;
  /** By origin, with what each was last drawn as: a move changes few of a large board's tiles. */
  #tiles: { readonly element: HTMLElement; look?: string }[] = [];

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  render(display: BoardDisplay): void {
    const { timeline, board, step, use, hint, picked } = display;
    const { height, width, tiles } = board;
    const subject = use === "swap" ? `${height}x${width}` : timeline.start;
    if (subject !== this.#subject) this.#createTiles(board, subject);
    const goal = goalOf(board).tiles;
    const pushable = use === "push" ? pushableCells(board) : [];
    const slid =
      display.marksLastMove && step > 0 ? movedTiles(timeline.boardAt(step - 1), timeline.moves[step - 1]) : [];
    const hinted = hint === undefined ? [] : movedTiles(board, hint);
    const names = tiles.map((label) => tileName(board, label));
    const focused = Math.max(0, [...this.#root.children].indexOf(document.activeElement as Element));
    this.#root.style.setProperty("--name-length", String(Math.max(2, ...names.map(({ length }) => length))));
    for (const [cell, origin] of timeline.originsAt(step).entries()) {
      const isGap = tiles[cell] === BLANK;
      const classes = {
        [isGap ? "gap" : "tile"]: true,
        "in-place": !isGap && tiles[cell] === goal[cell],
        sliding: slid.some(({ to }) => to === cell),
        hinted: hinted.some(({ from }) => from === cell),
        hint: cell === hint,
        picked: cell === picked,
      };
      const direction = pushable.includes(cell) ? directionOf(board, cell) : "";
      const attributes = {
        class: Object.keys(classes)
          .filter((name) => classes[name])
          .join(" "),
        style: styleOf(board, cell, display.homes[cell]),
        "data-cell": cell,
        "data-direction": cell === hint ? directionOf(board, cell) : direction,
        // The arrows go from tile to tile in Arrange, which has too many for Tab.
        tabindex: direction || (use === "swap" && cell === focused) ? 0 : -1,
        "aria-disabled": !direction && use !== "swap",
        "aria-label": [
          isGap ? "gap" : names[cell],
          describeCell(board, cell),
          ...(classes["in-place"] ? ["in place"] : []),
          ...(classes.picked ? ["held"] : []),
        ].join(", "),
      };
      const tile = this.#tiles[origin];
      const look = Object.values(attributes).join();
      if (look === tile.look) continue;
      tile.look = look;
      for (const [name, value] of Object.entries(attributes)) tile.element.setAttribute(name, String(value));
      tile.element.children[0].textContent = isGap ? "" : names[cell];
    }
  }

  #createTiles({ height, width, tiles }: WrittenBoard, subject: WrittenBoard | string): void {
    const root = this.#root;
    const hadFocus = root.contains(document.activeElement);
    this.#subject = subject;
    this.#tiles = tiles.map(() => {
      const element = document.createElement("button");
      element.append(document.createElement("span"));
      return { element };
    });
    // The space around the board takes its shape.
    root.parentElement?.style.setProperty("--rows", String(height));
    root.parentElement?.style.setProperty("--columns", String(width));
    root.replaceChildren(...this.#tiles.map(({ element }) => element));
    if (hadFocus) root.focus({ preventScroll: true });
  }
}

function styleOf({ width }: WrittenBoard, cell: number, home: number): string {
  const place = `transform: translate(${(cell % width) * 100}%, ${Math.floor(cell / width) * 100}%)`;
  return `${place}; --goal-row: ${Math.floor(home / width)}; --goal-column: ${home % width}`;
}
