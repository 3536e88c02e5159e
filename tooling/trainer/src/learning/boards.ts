import { type MetricSettings, NARROW_SIDE } from "@slidewise/beam/training";
import {
  BLANK,
  type Board,
  goalOf,
  isSolvable,
  isSolved,
  type Metric,
  type Random,
  scramble,
  withRules,
} from "@slidewise/core";

const SMALL_ALPHABETS = [2, 2, 3, 3, 4, 5, 7, 10, 15];
/** Smaller boards belong to the exact strategy, and teach little. */
const FEWEST_CELLS = 10;
const USUAL_CELLS = 36;
const WIDE_CELLS = 121;
/** There are ten oblong shapes to a square one. */
const OBLONG_CHANCE = 1 / 40;

/** Of a hundred boards, how many have distinct tiles, and how many those or 26 letters. */
type Kinds = readonly [distinct: number, varied: number];
const KINDS: Readonly<Record<Metric, Kinds>> = { slides: [8, 70], tiles: [80, 92] };
const WIDE_KINDS: Kinds = [68, 90];

function labelsOf(count: number, [distinct, varied]: Kinds, random: Random): number[] {
  const kind = random(100);
  const alphabet = kind < varied ? 26 : SMALL_ALPHABETS[random(SMALL_ALPHABETS.length)];
  const rarity = 2 + random(count);
  return Array.from({ length: count }, (_, index) => {
    if (kind < distinct) return index + 1;
    // One common label, and a few others on either side of it.
    if (kind >= 97) return random(rarity) ? 13 : 1 + random(26);
    return 1 + random(alphabet);
  });
}

/** The contest has every shape alike. The classic puzzle is mostly square, and mostly 5x5 to 7x7. */
function isWanted(height: number, width: number, metric: Metric, random: Random): boolean {
  const cells = height * width;
  if (cells < FEWEST_CELLS) return false;
  if (metric === "slides") return true;
  // A 10x10 takes five times the layers of a 6x6, so large boards must be rare not to take most of the time.
  const chance = (height === width ? 1 : OBLONG_CHANCE) * Math.min(1, USUAL_CELLS / cells) ** 3;
  return random(2 ** 20) < chance * 2 ** 20;
}

function shuffled(board: Board, random: Random): Board {
  const tiles = [...board.tiles];
  for (let last = tiles.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [tiles[last], tiles[other]] = [tiles[other], tiles[last]];
  }
  return { ...board, tiles };
}

/** Games and papers often scramble by a long walk of single tiles, which leaves a large board only half mixed. */
function mixed(goal: Board, random: Random): Board {
  if (goal.metric === "tiles" && random(2)) return scramble(goal, Math.round(200 * 2 ** (random(500) / 100)), random);
  return random(12) ? shuffled(goal, random) : scramble(goal, 20 + random(2 * goal.tiles.length), random);
}

function narrowBoard(metric: Metric, longestSide: number, random: Random): Board | undefined {
  const [height, width] = [2 + random(longestSide - 1), 2 + random(longestSide - 1)];
  if (!isWanted(height, width, metric, random)) return undefined;
  return mixed(goalWith(height, width, metric, KINDS[metric], random), random);
}

/** Half are square. A game's time grows with the fourth power of the side, so the largest are rare. */
function wideBoard(metric: Metric, longestSide: number, random: Random): Board | undefined {
  const long = NARROW_SIDE + 1 + random(longestSide - NARROW_SIDE);
  const short = random(2) ? long : 2 + random(1 + random(long - 1));
  if (random(2 ** 20) > 2 ** 20 * (WIDE_CELLS / (long * short)) ** 1.5 * (long === short ? 1 : 0.5)) return undefined;
  const [height, width] = random(2) ? [long, short] : [short, long];
  const goal = goalWith(height, width, metric, WIDE_KINDS, random);
  const walk = (metric === "tiles" ? 60 : 20) * 2 ** (random(400) / 100);
  return random(4) ? shuffled(goal, random) : scramble(goal, Math.round(walk), random);
}

function goalWith(height: number, width: number, metric: Metric, kinds: Kinds, random: Random): Board {
  const tiles = [BLANK, ...labelsOf(height * width - 1, kinds, random)];
  return withRules(goalOf({ height, width, tiles }), { metric });
}

/** A board to learn from: mostly shuffled, and the rest scrambled. */
export function drawBoard({ metric, grid }: MetricSettings, longestSide: number, random: Random): Board {
  for (;;) {
    const board = (grid.longestSide > NARROW_SIDE ? wideBoard : narrowBoard)(metric, longestSide, random);
    if (board && isSolvable(board) && !isSolved(board)) return board;
  }
}
