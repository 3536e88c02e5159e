import { leadMs } from "./start-up.ts";

/** Times in milliseconds. Those that end in `At` are on this process's `performance.now()`. */
export interface StartUp {
  /** How long the package manager ran before this process. */
  readonly leadMs: number;
  /** When the command's own code began. */
  readonly readyAt: number;
  /** When the board had been read. */
  readonly boardAt: number;
  readonly typed: boolean;
  /** The threads beside the main one. */
  readonly workers: number;
}

/**
 * When the answer must be printed for the whole command to end within `limitMs`.
 *
 * The reserve is for printing, ending threads, unmapping memory and the package manager's exit. A slow start means a
 * busy machine, on which those are slow too, and a longer search has more memory to unmap.
 */
export function printAt(limitMs: number, { leadMs, readyAt, boardAt, typed, workers }: StartUp): number {
  const reserveMs = 20 + 10 * workers + Math.min(300, (leadMs + readyAt) / 3) + Math.min(200, limitMs / 50);
  // A board that is typed, or that comes after the limit has passed, starts the clock anew.
  const restarts = typed || boardAt - readyAt > limitMs;
  return (restarts ? boardAt : -leadMs) + limitMs - reserveMs;
}

/** The seconds that a search may take of the command's `limit`, if its board has just been read. */
export function secondsToSearch(limit: number, readyAt: number, readsStdin: boolean, workers: number): number {
  const typed = readsStdin && process.stdin.isTTY;
  const startUp = { leadMs: leadMs(), readyAt, boardAt: performance.now(), typed, workers };
  return Math.max(0, printAt(limit * 1000, startUp) - performance.now()) / 1000;
}
