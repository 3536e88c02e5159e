import type { Link } from "../link/fields.ts";
import { decodeLink, encodeLink } from "../link/link.ts";
import { messageOf } from "../model/message.ts";
import type { Mode } from "../model/mode.ts";
import type { State } from "../model/state.ts";
import type { Store } from "../model/store.ts";
import { savedRecord, saveRecord } from "./saved-records.ts";

/** Safari allows a page 100 changes of address in 30 s. This many can come at once, and then one for each interval. */
const BURST = 20;
const INTERVAL_MS = 400;
/** Firefox refuses an address of over 1 MiB. */
const LONGEST_LINK = 1_000_000;

/** What an entry of the browser's history holds beside its address. */
interface Entry {
  readonly id: string;
  readonly mode: Mode;
}

/** Shows what the address names. False if it names nothing, or nothing that can be opened. */
export function showAddress(store: Store): boolean {
  const entry: Entry | null = history.state;
  // The address is as old as the last visit to this entry, and the record may have moved on in another.
  const record = entry && savedRecord(entry.id);
  if (record) store.open({ record, mode: entry.mode }, entry.id);
  else if (!location.hash) return false;
  else {
    try {
      showLink(store, decodeLink(location.hash), entry?.id);
    } catch (error) {
      store.update({ notice: { text: messageOf(error), isProblem: true } });
      return false;
    }
  }
  return true;
}

export function showLink(store: Store, { error, ...view }: Link, id?: string): void {
  store.open(view, id);
  if (error) store.tell({ text: error, isProblem: true });
}

/**
 * Keeps the address and storage in step with the state, and the state in step with Back and Forward.
 * Another record or mode gets a new entry, and any other change rewrites the current one.
 *
 * `placeholder` is a state that is not what the address asked for, and must not be written over it: a bad link stays in
 * the address bar, where it can be mended.
 */
export function followAddress(store: Store, placeholder: State | undefined): void {
  let unasked = placeholder;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let busyUntil = 0;
  /** The link that the current entry is to hold, while its write is put off. */
  let owed: string | undefined;
  let isWarned = false;

  const warnOnce = (): void => {
    const text = "This browser cannot keep your game once the tab is closed. Copy link keeps it.";
    if (!isWarned) queueMicrotask(() => store.tell({ text }));
    isWarned = true;
  };
  const rewrite = (): void => {
    if (owed !== undefined) write("replaceState", history.state, owed);
    owed = undefined;
  };
  const sync = (): void => {
    clearTimeout(timer);
    timer = undefined;
    const { id, mode, record } = store.state;
    const whole = encodeLink(store.state);
    if (!saveRecord(store.state, whole)) warnOnce();
    if (record === unasked?.record && mode === unasked.mode) return;
    unasked = undefined;
    const link = whole.length > LONGEST_LINK ? "#" : whole;
    const entry: Entry | null = history.state;
    const isHere = (): boolean => history.state?.id === id && history.state.mode === mode;
    const isWritten = (): boolean => isHere() && (location.hash || "#") === link;
    if (isWritten()) owed = undefined;
    else if (isHere()) {
      owed = link;
      if (busyUntil - performance.now() < BURST * INTERVAL_MS) rewrite();
    } else {
      rewrite();
      write(entry ? "pushState" : "replaceState", { id, mode }, link);
    }
    if (!isWritten()) timer = setTimeout(sync, INTERVAL_MS);
  };
  const write = (method: "pushState" | "replaceState", entry: Entry, link: string): void => {
    const now = performance.now();
    busyUntil = Math.min(Math.max(busyUntil, now), now + BURST * INTERVAL_MS) + INTERVAL_MS;
    try {
      history[method](entry, "", link);
    } catch {
      // Past its limit a browser throws or does nothing. Either way, `sync` sees that and tries again.
    }
  };

  store.follow((state, before) => {
    // Playing changes the state at every frame, and loses nothing but its place.
    if (state.playing && before.playing) timer ??= setTimeout(sync, INTERVAL_MS);
    else sync();
  });
  window.addEventListener("popstate", () => {
    owed = undefined;
    unasked = store.state;
    saveRecord(unasked, encodeLink(unasked));
    if (!showAddress(store) && location.hash) return;
    unasked = undefined;
    sync();
  });
  window.addEventListener("pagehide", sync);
}
