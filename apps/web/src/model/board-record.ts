import {
  type AnswerFormat,
  costOf,
  type Fault,
  isSolved,
  lowerBoundOf,
  replayAnswer,
  type Solution,
  type WrittenBoard,
} from "@slidewise/core";
import type { Recorded } from "../cases.ts";
import type { Difficulty } from "./difficulty.ts";
import { type Game, madeMoves, NEW_GAME } from "./game.ts";
import { NO_MOVES, timelineOf } from "./timeline.ts";

export const TRACKS = ["given", "best", "latest", "game"] as const;

/** Which of a record's lists of moves the replay shows. */
export type Track = (typeof TRACKS)[number];

/** An answer that was pasted, opened or recorded. It stays as it was written, so that a link shows the same fault. */
export interface Given {
  readonly text: string;
  readonly format?: AnswerFormat;
  /** Those before the fault, if there is one. */
  readonly moves: Solution;
  readonly fault?: Fault;
  /** It ended a link that has no mark of its end, so the link may be to blame for the fault. */
  readonly maybeCut?: boolean;
}

/** A valid answer, and who found it. */
export interface Found {
  readonly moves: Solution;
  readonly by: string;
}

/** A board, and all that has been played on it and learnt about it. A link holds one whole. */
export interface BoardRecord {
  readonly board: WrittenBoard;
  readonly name?: string;
  /** What it was dealt at. */
  readonly difficulty?: Difficulty;
  /** Its place in a bench run, and what the run recorded for the given answer. */
  readonly runCase?: { readonly index: number; readonly result: Recorded };
  readonly game: Game;
  /** The attempts that Restart put aside, the last one last. */
  readonly earlier: readonly Game[];
  readonly given?: Given;
  /** The shortest answer that the page has found. */
  readonly best?: Found;
  /** What the last Solve found, if that was no shorter. */
  readonly latest?: Found;
  /** The last hint's route, from the start, unless that is the best answer. */
  readonly hinted?: Solution;
  /** An answer has been watched, which is help for the moves that follow. */
  readonly seen?: boolean;
  /** No answer is shorter. */
  readonly lowerBound: number;
  readonly watching: Track;
  /** How many moves of that track the replay has made. */
  readonly step: number;
  /** The board being arranged, which may be unsolvable. */
  readonly draft?: WrittenBoard;
}

export function recordOf(board: WrittenBoard, known: Partial<BoardRecord> = {}): BoardRecord {
  const lowerBound = Math.max(lowerBoundOf(board), known.lowerBound ?? 0);
  const record: BoardRecord = { game: NEW_GAME, earlier: [], watching: "given", step: 0, ...known, board, lowerBound };
  // A link's bound cannot be checked, unless an answer refutes it.
  const best = bestKnown(record);
  return best && costOf(board, best) < lowerBound ? { ...record, lowerBound: lowerBoundOf(board) } : record;
}

export function givenAnswer(board: WrittenBoard, text: string, format?: AnswerFormat): Given {
  const { moves, fault } = replayAnswer(board, text, format);
  return { text, format, moves, fault };
}

export function isWon({ board, game }: BoardRecord): boolean {
  return isSolved(timelineOf(board, game.moves).boardAt(game.step));
}

/** The tracks that there are to watch. */
export function tracksOf(record: BoardRecord): Track[] {
  return TRACKS.filter((track) => {
    if (track === "given") return record.given || record.runCase;
    return track === "game" ? record.game.step > 0 : record[track];
  });
}

/** The chosen track, or another if that one is not there. */
export function watchedTrack(record: BoardRecord): Track | undefined {
  const tracks = tracksOf(record);
  return tracks.includes(record.watching) ? record.watching : tracks[0];
}

const madeByGame = new WeakMap<Game, Solution>();

/** The same list for as long as the track is the same, since timelines are kept by it. */
export function movesOf(record: BoardRecord, track: Track | undefined): Solution {
  if (track !== "game") return (track && record[track]?.moves) ?? NO_MOVES;
  const made = madeByGame.get(record.game) ?? madeMoves(record.game);
  madeByGame.set(record.game, made);
  return made;
}

/** What the track costs, or `Infinity` if it does not solve the board. */
export function costOfTrack(record: BoardRecord, track: Track | undefined): number {
  const solves =
    track === "game" ? isWon(record) : track && record[track] && !(track === "given" && record.given?.fault);
  return solves ? costOf(record.board, movesOf(record, track)) : Infinity;
}

/** The shortest track that solves the board. */
export function bestTrack(record: BoardRecord): Track | undefined {
  const costs = TRACKS.map((track) => costOfTrack(record, track));
  const least = Math.min(...costs);
  return least < Infinity ? TRACKS[costs.indexOf(least)] : undefined;
}

export function bestKnown(record: BoardRecord): Solution | undefined {
  const track = bestTrack(record);
  return track && movesOf(record, track);
}

export function isProved(record: BoardRecord): boolean {
  return costOfTrack(record, bestTrack(record)) === record.lowerBound;
}

/** Keeps whichever of the answer and the bound is better than the record's. */
export function learn(record: BoardRecord, found: Found | undefined, bound: number): BoardRecord {
  const bounded = bound > record.lowerBound ? { ...record, lowerBound: bound } : record;
  if (!found) return bounded;
  const cost = costOf(record.board, found.moves);
  if (cost >= costOfTrack(record, "best")) return bounded;
  return {
    ...bounded,
    best: found,
    lowerBound: cost < bounded.lowerBound ? bound : bounded.lowerBound,
    ...(watchedTrack(record) === "best" && { step: 0 }),
  };
}

export function watch(record: BoardRecord, track: Track): BoardRecord {
  return { ...record, watching: track, step: 0 };
}
