import { generateBoard, type Rules, score, withRules } from "@slidewise/core";
import { storedPuzzle } from "../run/cases.ts";
import { type Case, type Header, RUN_FORMAT, RUN_VERSION, type Run } from "../run/format.ts";

/** `casesOf("beam", [20, null])` are made-up cases on the 4x4 boards of seeds 1 and 2. `null` is a failure. */
export function casesOf(
  solver: string,
  lengths: (number | null)[],
  more: Partial<Case> = {},
  rules: Rules = {},
): Case[] {
  return lengths.map((moves, index) => {
    const board = withRules(generateBoard(index + 1, { height: 4, width: 4, scramble: 30 }), rules);
    const outcome: Pick<Case, "moves" | "score" | "failure"> =
      moves === null
        ? { score: 0, failure: { kind: "hang", message: "killed" } }
        : { moves, score: score(board, moves) };
    return { solver, name: `seed ${index + 1}`, ...storedPuzzle(board), answer: "", seconds: 1, ...outcome, ...more };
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
