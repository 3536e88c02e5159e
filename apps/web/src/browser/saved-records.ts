import type { Link } from "../link/fields.ts";
import { decodeLink } from "../link/link.ts";
import { type BoardRecord, isWon } from "../model/board-record.ts";
import type { State } from "../model/state.ts";
import { forgetAll, recall, remember } from "./storage.ts";

/** Storage holds links, so that there is one format to keep readable. This holds the same, for when there is none. */
const inMemory = new Map<string, BoardRecord>();

export function saveRecord({ id, record, mode }: State, link: string): void {
  inMemory.set(id, record);
  if (!remember("sessionStorage", `sheet.${id}`, link)) {
    // The other records still have their addresses.
    forgetAll("sessionStorage", "sheet.");
    remember("sessionStorage", `sheet.${id}`, link);
  }
  if (mode === "play" && (record.game.moves.length > 0 || record.earlier.length > 0)) {
    remember("localStorage", "last-game", isWon(record) ? undefined : link);
  }
}

/** The record as it last stood in this tab. */
export function savedRecord(id: string): BoardRecord | undefined {
  return inMemory.get(id) ?? read(recall("sessionStorage", `sheet.${id}`))?.record;
}

/** The game last played in any tab, unless it was won. */
export function unfinishedGame(): Link | undefined {
  return read(recall("localStorage", "last-game"));
}

/** Another release on the same host may have stored a link that this one cannot read. */
function read(link: string | undefined): Link | undefined {
  try {
    return link === undefined ? undefined : decodeLink(link);
  } catch {
    return undefined;
  }
}
