import { type Board, goalOf, metricOf } from "@slidewise/core";
import type { RecordView } from "./state.ts";

/** Whether Arrange shows another puzzle than the record's own. */
export function showsNewBoard({ mode, record: { board, draft } }: RecordView): boolean {
  const textOf = (one: Board): string => [one.width, metricOf(one), one.tiles, goalOf(one).tiles].join(" ");
  return (
    mode === "arrange" && draft !== undefined && (draft.symbols !== board.symbols || textOf(draft) !== textOf(board))
  );
}

/** Whether either could be arranged into the other. */
export function haveSameTiles(one: Board, other: Board): boolean {
  const textOf = ({ width, tiles }: Board): string => `${width} ${tiles.toSorted()}`;
  return textOf(one) === textOf(other);
}
