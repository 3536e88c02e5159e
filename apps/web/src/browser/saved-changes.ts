import { boardFields, readBoard } from "../link/board-field.ts";
import { fieldsOf, oneOf } from "../link/fields.ts";
import { MODES } from "../model/mode.ts";
import type { Store } from "../model/store.ts";
import { type Snapshot, snapshotOf } from "../model/undo-stack.ts";
import { unfinishedGames } from "./saved-records.ts";
import { recall, remember } from "./storage.ts";

/** Keeps the undo stack through a reload. In a new tab it starts with the games that were left unfinished. */
export function followChanges(store: Store): void {
  const games = unfinishedGames().map((id): Snapshot => ({ id, mode: "play" }));
  const { id } = store.state;
  const undo = stored("undo") ?? games.filter((game) => game.id !== id);
  // The last one stored is what was on show. Unless this is a reload, it is now one to go back to.
  const isReload = undo.at(-1)?.id === id;
  store.update({ changes: { undo: isReload ? undo.slice(0, -1) : undo, redo: stored("redo") ?? [] } });
  store.follow((state, before) => {
    if (state !== before && state.changes === before.changes) return;
    remember("sessionStorage", "undo", [...state.changes.undo, snapshotOf(state)].map(write).join(" "));
    remember("sessionStorage", "redo", state.changes.redo.map(write).join(" "));
  });
}

/** Each change stores the whole stack, and large boards would make that slow. */
const written = new WeakMap<Snapshot, string>();

function write(snapshot: Snapshot): string {
  const { id, mode, draft } = snapshot;
  const text = written.get(snapshot) ?? String(fieldsOf({ id, mode, ...(draft && boardFields(draft)) }));
  written.set(snapshot, text);
  return text;
}

function stored(name: string): Snapshot[] | undefined {
  try {
    return recall("sessionStorage", name)?.split(" ").filter(Boolean).map(read);
  } catch {
    // Another release on the same host may have stored a board that this one cannot read.
    return undefined;
  }
}

function read(text: string): Snapshot {
  const fields = new URLSearchParams(text);
  const draft = fields.has("board") ? readBoard(fields) : undefined;
  return { id: fields.get("id") ?? "", mode: oneOf(MODES, fields.get("mode")) ?? "play", draft };
}
