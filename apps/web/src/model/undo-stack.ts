import type { WrittenBoard } from "@slidewise/core";
import type { BoardRecord } from "./board-record.ts";
import type { Mode } from "./mode.ts";

/** What a change of board, rules or mode replaces. It only names its record, so an undo shows the game as it now stands. */
export interface Snapshot {
  readonly id: string;
  readonly mode: Mode;
  readonly draft?: WrittenBoard;
}

/** The next to be undone or redone is the last of its list. */
export interface UndoStack {
  readonly undo: readonly Snapshot[];
  readonly redo: readonly Snapshot[];
}

const MOST_CHANGES = 200;

export function snapshotOf({ id, mode, record }: Omit<Snapshot, "draft"> & { readonly record: BoardRecord }): Snapshot {
  return { id, mode, draft: record.draft };
}

export function isSame(one: Snapshot, other: Snapshot): boolean {
  return one.id === other.id && one.mode === other.mode && one.draft === other.draft;
}

/** A new change ends the redoing, but a board that only a redo could reach stays within reach of the undo. */
export function afterChange({ undo, redo }: UndoStack, from: Snapshot): UndoStack {
  const others = new Map(redo.toReversed().flatMap((each) => (each.id === from.id ? [] : [[each.id, each] as const])));
  return { undo: [...undo, ...others.values(), from].slice(-MOST_CHANGES), redo: [] };
}
