import { BLANK, type Board, formatNotation, type GenerateOptions, generateBoard, score } from "@slidewise/core";
import { storedPuzzle } from "../run/cases.ts";
import { type Case, type Header, RUN_FORMAT, RUN_VERSION, type Run } from "../run/format.ts";

/** `casesOf("beam", [20, null])` are made-up cases on the solved 4x4 boards of seeds 1 and 2. `null` is a failure. */
export function casesOf(
  solver: string,
  lengths: (number | null)[],
  more: Partial<Case> = {},
  rules: Pick<GenerateOptions, "metric" | "goal"> = {},
): Case[] {
  return lengths.map((moves, index) => {
    const board = generateBoard(index + 1, { height: 4, width: 4, scramble: 0, ...rules });
    const outcome: Pick<Case, "answer" | "moves" | "score" | "failure"> =
      moves === null
        ? { answer: "", score: 0, failure: { kind: "hang", message: "killed" } }
        : { answer: formatNotation(board, detour(board, moves)), moves, score: score(board, moves) };
    return { solver, name: `seed ${index + 1}`, ...storedPuzzle(board), seconds: 1, ...outcome, ...more };
  });
}

export function runOf(cases: Case[], header: Partial<Header> = {}, settings: Partial<Header["settings"]> = {}): Run {
  return {
    header: {
      format: RUN_FORMAT,
      version: RUN_VERSION,
      settings: { timeLimit: 4, threads: 1, seed: 1, memoryLimit: 1024, ...settings },
      planned: cases.length,
      ...header,
    },
    cases,
  };
}

/** Moves that go out and back, which solve a solved board. An odd number needs a slide of two tiles. */
function detour(board: Board, length: number): number[] {
  const blank = board.tiles.indexOf(BLANK);
  const step = blank % board.width < 2 ? 1 : -1;
  return Array.from({ length }, (_, at) => blank + step * (at === 0 && length % 2 ? 2 : (length - 1 - at) % 2));
}
