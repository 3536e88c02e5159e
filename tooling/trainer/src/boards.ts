import { BLANK, type Board, goalOf, isSolvable, isSolved, legalMoves, type Random, slide } from "@slidewise/core";

const SMALL_ALPHABETS = [2, 2, 3, 3, 4, 5, 7, 10, 15];
/** Smaller boards belong to the exact strategy, and teach little. */
const FEWEST_CELLS = 10;

function labelsOf(count: number, random: Random): number[] {
  const kind = random(100);
  const alphabet = kind < 70 ? 26 : SMALL_ALPHABETS[random(SMALL_ALPHABETS.length)];
  const rarity = 2 + random(count);
  return Array.from({ length: count }, (_, index) => {
    if (kind < 8) return index + 1;
    // One common label, and a few others on either side of it.
    if (kind >= 97) return random(rarity) ? 13 : 1 + random(26);
    return 1 + random(alphabet);
  });
}

function shuffled(board: Board, random: Random): Board {
  const tiles = [...board.tiles];
  for (let last = tiles.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [tiles[last], tiles[other]] = [tiles[other], tiles[last]];
  }
  return { ...board, tiles };
}

function scrambled(goal: Board, slides: number, random: Random): Board {
  let board = goal;
  for (let made = 0; made < slides; made++) {
    const moves = legalMoves(board);
    board = slide(board, moves[random(moves.length)]);
  }
  return board;
}

/** A board to learn from: mostly like the contest's, and the rest with other alphabets or a light scramble. */
export function drawBoard(longestSide: number, random: Random): Board {
  for (;;) {
    const [height, width] = [2 + random(longestSide - 1), 2 + random(longestSide - 1)];
    if (height * width < FEWEST_CELLS) continue;
    const goal = goalOf({ height, width, tiles: [BLANK, ...labelsOf(height * width - 1, random)] });
    const board = random(12) ? shuffled(goal, random) : scrambled(goal, 20 + random(2 * height * width), random);
    if (isSolvable(board) && !isSolved(board)) return board;
  }
}
