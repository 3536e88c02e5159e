import { savedRecord } from "../browser/saved-records.ts";
import type { Store } from "../model/store.ts";
import { snapshotOf, type UndoStack } from "../model/undo-stack.ts";

/** Takes back the last change of board, rules or mode. */
export function undoChange(store: Store): void {
  travel(store, "undo", "redo");
}

export function redoChange(store: Store): void {
  travel(store, "redo", "undo");
}

function travel(store: Store, from: keyof UndoStack, to: keyof UndoStack): void {
  const { changes, id, record: current } = store.state;
  const snapshot = changes[from].at(-1);
  if (!snapshot) return;
  const rest = { ...changes, [from]: changes[from].slice(0, -1) };
  const record = snapshot.id === id ? current : savedRecord(snapshot.id);
  if (record) store.restore(record, snapshot, { ...rest, [to]: [...changes[to], snapshotOf(store.state)] });
  else store.update({ changes: rest, notice: { text: "This browser had no room to keep that board." } });
}
