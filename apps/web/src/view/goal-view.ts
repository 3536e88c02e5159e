import { ANY, BLANK, goalOf, type WrittenBoard } from "@slidewise/core";
import { tileName } from "../model/tile-name.ts";
import { byId } from "./dom.ts";
import { boardInWords } from "./wording.ts";

let drawn: WrittenBoard | undefined;

/** Small copies of the solved board: one beside the board, and one beside the rules. */
export function renderGoal(start: WrittenBoard): void {
  if (start === drawn) return;
  drawn = start;
  const { height, width } = start;
  const { tiles } = goalOf(start);
  const names = tiles.map((label) => (label === BLANK ? "" : tileName(start, label)));
  const longest = Math.max(2, ...names.map(({ length }) => length));
  const faces = names.map((name, cell) => {
    const className = tiles[cell] === ANY ? "face free" : name && "face";
    const face = Object.assign(document.createElement("span"), { textContent: name, className });
    face.style.cssText = `--goal-row: ${Math.floor(cell / width)}; --goal-column: ${cell % width}`;
    return face;
  });
  for (const view of [byId("goal-view"), byId("goal-beside")]) {
    view.style.cssText = `--rows: ${height}; --columns: ${width}; --name-length: ${longest}`;
    view.replaceChildren(...faces.map((face) => face.cloneNode(true)));
  }
  byId("goal-view").ariaLabel = `The goal. ${boardInWords({ ...start, tiles })}`;
}
