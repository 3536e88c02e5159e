import { ANY, BLANK, type Board } from "./board.ts";
import type { WrittenBoard } from "./naming.ts";
import { createRandom } from "./random.ts";
import { MAX_MOVES } from "./replay.ts";
import { CONTEST_SIDE, type Rules, withRules } from "./rules.ts";
import { scramble, shuffle } from "./scramble.ts";
import { solvedOf } from "./stages.ts";
import { assertSize, assertWellFormed, MIN_SIDE } from "./validate.ts";

/** What is left out is drawn from the seed: a side from 2 to 10. A goal that lists all its tiles fixes the labels. */
export interface GenerateOptions extends Rules {
  readonly height?: number;
  readonly width?: number;
  /** How many letters to draw from, 1 to 26 (the default), or `"distinct"` for tiles that all differ. */
  readonly alphabet?: number | "distinct";
  /** Random moves made from the goal, 0 to 100,000, in the metric. Without it, both metrics get the same board. */
  readonly scramble?: number;
}

/**
 * `generateBoard(7)` is a solvable board, the same on every platform. `generateBoard(1)` is the contest's sample.
 *
 * More than 26 distinct tiles are written as numbers. Throws a `BoardError` for a bad size, else a `RangeError`.
 */
export function generateBoard(seed: number, options: GenerateOptions = {}): WrittenBoard {
  assertWithin("the seed", seed, 0, Number.MAX_SAFE_INTEGER);
  if (seed === 1 && Object.values(options).every((value) => value === undefined)) {
    return { height: 2, width: 3, tiles: [8, 15, 20, BLANK, 1, 20], symbols: "letters" };
  }
  const random = createRandom(seed);
  const side = (): number => MIN_SIDE + random(CONTEST_SIDE - MIN_SIDE + 1);
  // All are drawn even if given, so that fixing one leaves the others as they were.
  const drawn = { height: side(), width: side(), scramble: 1 + random(MAX_MOVES) };
  const { goal, metric, alphabet = 26 } = options;
  const given = typeof goal === "object" && "tiles" in goal ? goal : undefined;
  const { height = given?.height ?? drawn.height, width = given?.width ?? drawn.width } = options;
  assertSize(height, width);
  assertWithin("the scramble", options.scramble ?? 0, 0, MAX_MOVES);
  if (alphabet !== "distinct") assertWithin("the alphabet", alphabet, 1, 26);

  const labels = Array.from({ length: height * width - 1 }, (_, index) =>
    alphabet === "distinct" ? index + 1 : 1 + random(alphabet),
  );
  const listed = given?.tiles ?? (Array.isArray(goal) ? goal : undefined);
  const tiles = listed && !listed.includes(ANY) ? listed : [...labels, BLANK];
  const solved = solvedOf(withRules({ height, width, tiles }, { goal, metric }));
  assertWellFormed(solved);
  const mix = (): Board => {
    if (options.scramble !== undefined) return scramble(solved, options.scramble, random);
    // The contest's boards are made by sliding, but no such number of slides would mix a larger one.
    if (Math.max(height, width) > CONTEST_SIDE) return shuffle(solved, random);
    return scramble({ ...solved, metric: "slides" }, drawn.scramble, random);
  };
  const numbers = Math.max(...tiles) > 26 || (given && "symbols" in given && given.symbols === "numbers");
  return { ...solved, tiles: mix().tiles, symbols: numbers ? "numbers" : "letters" };
}

function assertWithin(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}`);
}
