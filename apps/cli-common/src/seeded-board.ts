import { type GenerateOptions, GOAL_NAMES, generateBoard, parseBoard, type WrittenBoard } from "@slidewise/core";
import { inFile, UsageError } from "./errors.ts";
import type { InputFlags } from "./input.ts";

/** The flags that `generate` and `bench` share. */
export interface BoardFlags extends InputFlags, Pick<GenerateOptions, "alphabet" | "scramble"> {}

export function boardOfSeed(seed: number, flags: BoardFlags): WrittenBoard {
  return generateBoard(seed, { ...generateOptionsOf(flags), scramble: flags.scramble });
}

/** A default is left out even if it is given, so that naming it changes no seed's board. */
export function generateOptionsOf({ size, blank, alphabet, goal = "sorted", metric }: BoardFlags): GenerateOptions {
  if (goal === "next") throw new UsageError("--goal next reads the goal after a board, and a seed has none");
  const name = GOAL_NAMES.find((known) => known === goal);
  const rules = { goal: name === "sorted" ? undefined : name, metric: metric === "slides" ? undefined : metric };
  if (name) return { ...size, alphabet, ...rules };
  if (alphabet !== undefined) throw new UsageError("a goal that is a board fixes the tiles, so --alphabet cannot");
  try {
    return { ...rules, goal: parseBoard(goal, { size, blank }) };
  } catch (error) {
    throw inFile(`--goal is not ${GOAL_NAMES.join(", ")} or a board`, error);
  }
}
