import { decodeLink, encodeLink } from "../link/link.ts";
import { type BoardRecord, isWon } from "../model/board-record.ts";
import type { State } from "../model/state.ts";
import { forgetAll, recall, remember } from "./storage.ts";

/** Stored names. A tab keeps each of its records, and the browser keeps the unfinished games and a list of their ids. */
const IN_TAB = "sheet.";
const GAME = "game.";
const GAMES = "games";
/** The one game that storage held before it had a list. */
const LAST_GAME = "last-game";
const MOST_GAMES = 10;

/** Storage holds links, so that there is one format to keep readable. This holds the same, for when there is none. */
const inMemory = new Map<string, BoardRecord>();

/** False if it is a game in progress that will not outlast the tab. */
export function saveRecord(state: State, link: string): boolean {
  const { id, record } = state;
  const before = inMemory.get(id) ?? record;
  inMemory.set(id, record);
  if (!remember("sessionStorage", IN_TAB + id, link)) {
    // The other records still have their addresses.
    forgetAll("sessionStorage", IN_TAB);
    remember("sessionStorage", IN_TAB + id, link);
  }
  // A game becomes one's own by playing it, so a link that is only opened displaces nothing.
  if (before.game !== record.game) return keepGame(state);
  if (before !== record && unfinishedGames().includes(id)) keepGame(state);
  return true;
}

/** The record as it last stood in this tab, or else in any. */
export function savedRecord(id: string): BoardRecord | undefined {
  return inMemory.get(id) ?? read(recall("sessionStorage", IN_TAB + id) ?? recall("localStorage", GAME + id));
}

/** Makes it the game that the page opens on or, once it is won, takes it off the list. False if there is no room. */
export function keepGame({ id, record }: Pick<State, "id" | "record">): boolean {
  const listed = unfinishedGames();
  const others = listed.filter((other) => other !== id);
  // A deal that was passed over unplayed would only crowd out real games.
  if (!listed.includes(id) && isUntouchedDeal(others.at(-1))) others.pop();
  const isOver = isWon(record);
  const isStored = isOver || remember("localStorage", GAME + id, encodeLink({ record, mode: "play" }));
  // With no room for the latest move, the game as it was last stored is better than none.
  const isKept = !isOver && (isStored || listed.includes(id));
  const kept = [...others, ...(isKept ? [id] : [])].slice(-MOST_GAMES);
  for (const other of listed) if (!kept.includes(other)) remember("localStorage", GAME + other, undefined);
  return remember("localStorage", GAMES, kept.join(" ")) && isStored;
}

/** The ids of the games that were left unfinished in any tab, the last played last. */
export function unfinishedGames(): string[] {
  return recall("localStorage", GAMES)?.split(" ").filter(Boolean) ?? [];
}

export function migrateLastGame(): void {
  const record = read(recall("localStorage", LAST_GAME));
  if (record && keepGame({ id: LAST_GAME, record })) remember("localStorage", LAST_GAME, undefined);
}

function isUntouchedDeal(id: string | undefined): boolean {
  const record = id === undefined ? undefined : read(recall("localStorage", GAME + id));
  return record?.difficulty !== undefined && record.game.moves.length === 0 && record.earlier.length === 0;
}

/** Another release on the same host may have stored a link that this one cannot read. */
function read(link: string | undefined): BoardRecord | undefined {
  try {
    return link === undefined ? undefined : decodeLink(link).record;
  } catch {
    return undefined;
  }
}
