import type { Board } from "@slidewise/core";
import { Helpers } from "@slidewise/solver/helpers";
import type { Thread } from "@slidewise/solver/node";
import type { Outcome } from "@slidewise/solver/watch";
import { type Chosen, type SolveFlags, threadsWanted, timeLimitOf } from "./plan.ts";
import { assertMemoryFor, type Resources, resourcesFor } from "./resources.ts";
import { type SearchOptions, search } from "./search.ts";
import { searchThread, startThread } from "./search-thread.ts";

/** Boards are solved side by side only while each still has this much memory. */
const SIDE_BY_SIDE_BYTES = 256 * 2 ** 20;
/** A long search of a board above 4x4 wants all the memory, for one copy of its tables, and all the threads. */
const LONG_SECONDS = 10;
const SMALL_CELLS = 16;
/** Above this, the beam has nearly all the memory. Up to it, a proof's tables may. */
const PROVABLE_CELLS = 25;
/** Searchers that hold less than this part of their memory leave room for any other kind of board. */
const LIGHT_SHARE = 0.25;

interface Searcher {
  readonly thread?: Thread;
  readonly helpers?: Helpers;
  /** The kind of its last board. */
  kind: string;
}

/** The threads that solve the boards of a list. They and their memory last from board to board. */
export class Searchers {
  /** How many boards may be solved side by side. */
  readonly count: number;
  readonly #flags: SolveFlags;
  readonly #resources: Resources;
  readonly #helpersEach: number;
  readonly #searchers: Searcher[] = [];

  /** The list's first board stands for them all. */
  constructor(first: Board, flags: SolveFlags, { shares }: Chosen) {
    this.#flags = flags;
    this.#resources = resourcesFor(flags.work === undefined ? flags.threads : 1, flags.memoryLimit, first);
    const { threads, memoryBytes } = this.#resources;
    const isLong = shares && timeLimitOf(flags) >= LONG_SECONDS && first.tiles.length > SMALL_CELLS;
    const fitting = Math.max(1, Math.min(threads, Math.floor(memoryBytes / SIDE_BY_SIDE_BYTES)));
    this.count = isLong || !searchThread() ? 1 : fitting;
    this.#helpersEach = threadsWanted(flags, shares) === 1 ? 0 : Math.floor(threads / this.count) - 1;
  }

  /** One call at a time for each `place` below `count`. */
  async search(place: number, board: Board, given: Omit<SearchOptions, "alarmBytes">): Promise<Outcome> {
    assertMemoryFor(board, this.#flags.memoryLimit);
    const { thread, helpers } = await this.#searcherAt(place, kindOf(board));
    const { alarmBytes, memoryBytes } = this.#resources;
    await thread?.ready;
    return search(thread, board, { ...given, helpers, alarmBytes, memoryBytes: Math.floor(memoryBytes / this.count) });
  }

  async #searcherAt(place: number, kind: string): Promise<Searcher> {
    const last = this.#searchers[place];
    // A pool never gives memory back, so the beam's would come on top of a proof's. Only new threads are rid of it.
    const { baseBytes, memoryBytes } = this.#resources;
    const hasRoom = last?.kind === kind || process.memoryUsage.rss() < baseBytes + LIGHT_SHARE * memoryBytes;
    if (hasRoom && last?.thread?.isAlive && last.helpers?.areAlive) return Object.assign(last, { kind });
    await Promise.all([last?.thread?.close(), last?.helpers?.close()]);
    const thread = place === 0 && !last ? searchThread() : startThread();
    const helpers = thread && new Helpers(this.#helpersEach);
    if (thread) helpers?.lendTo(thread);
    helpers?.start(startThread);
    this.#searchers[place] = { thread, helpers, kind };
    return this.#searchers[place];
  }
}

/** Boards of one kind put the memory to the same use. */
function kindOf({ width, tiles }: Board): string {
  return tiles.length > PROVABLE_CELLS ? "large" : `${width} ${tiles.length} ${new Set(tiles).size}`;
}
