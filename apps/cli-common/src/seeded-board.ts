import {
  countFreeMarks,
  type GenerateOptions,
  GOAL_CHOICES,
  GOAL_NAMES,
  type GoalName,
  generateBoard,
  goalOf,
  isStageName,
  parseBoard,
  type StageName,
  type WrittenBoard,
  withGoal,
} from "@slidewise/core";
import { inFile, UsageError } from "./errors.ts";
import type { InputFlags } from "./input.ts";

/** The flags that `generate` and `bench` share. */
export interface BoardFlags extends InputFlags, Pick<GenerateOptions, "alphabet" | "scramble"> {}

export function boardOfSeed(seed: number, flags: BoardFlags): WrittenBoard {
  return generateBoard(seed, { ...generateOptionsOf(flags), scramble: flags.scramble });
}

export function isGoalName(goal: string): goal is GoalName | StageName {
  return isStageName(goal) || GOAL_NAMES.some((name) => name === goal);
}

/** A default is left out even if it is given, so that naming it changes no seed's board. */
export function generateOptionsOf({ size, blank, alphabet, goal = "sorted", metric }: BoardFlags): GenerateOptions {
  if (goal === "next") throw new UsageError("--goal next reads the goal after a board, and a seed has none");
  const name = isGoalName(goal) ? goal : undefined;
  const rules = { goal: name === "sorted" ? undefined : name, metric: metric === "slides" ? undefined : metric };
  if (name) return { ...size, alphabet, ...rules };
  if (alphabet !== undefined) throw new UsageError("a goal that is a board fixes the tiles, so --alphabet cannot");
  if (countFreeMarks(goal) > 1) {
    if (!size) throw new UsageError("a goal with cells that do not count needs --size here");
    const symbols = /[1-9]/.test(goal) ? "numbers" : "letters";
    const stage = withGoal({ ...generateBoard(1, { ...size, alphabet: "distinct" }), symbols }, goal, { blank });
    return { ...rules, alphabet: "distinct", goal: { ...stage, tiles: goalOf(stage).tiles } };
  }
  try {
    return { ...rules, goal: parseBoard(goal, { size, blank }) };
  } catch (error) {
    throw inFile(`--goal is not ${GOAL_CHOICES} or a board`, error);
  }
}
