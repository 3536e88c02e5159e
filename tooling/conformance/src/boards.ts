import { BLANK, type Board, createRandom, goalOf, legalMoves, type Random, slide } from "@slidewise/core";

export interface BoardRecipe {
  readonly height: number;
  readonly width: number;
  /** How many labels the tiles are drawn from. With as many as there are tiles, all are distinct. */
  readonly letters: number;
  readonly seed: number;
}

/** `boardOf("hot _at")` is the contest's sample. */
export function boardOf(rows: string): Board {
  const lines = rows.split(" ");
  const tiles = [...lines.join("")].map((letter) => (letter === "_" ? BLANK : letter.charCodeAt(0) - 96));
  return { height: lines.length, width: lines[0].length, tiles };
}

/** `scrambledBoard(recipe, 5)` is at most 5 moves from its goal. */
export function scrambledBoard(recipe: BoardRecipe, slides: number): Board {
  const random = createRandom(recipe.seed);
  let board = randomGoal(recipe, random);
  let horizontal = random(2) === 0;
  for (let done = 0; done < slides; done++, horizontal = !horizontal) {
    const column = board.tiles.indexOf(BLANK) % board.width;
    const moves = legalMoves(board).filter((cell) => (cell % recipe.width !== column) === horizontal);
    board = slide(board, moves[random(moves.length)]);
  }
  return board;
}

/** `shuffledBoard({ height: 4, width: 4, letters: 26, seed: 1 })` is solvable, and far from solved. */
export function shuffledBoard(recipe: BoardRecipe): Board {
  // The length varies because a 2x2 has only one move an axis.
  return scrambledBoard(recipe, 20 * recipe.height * recipe.width + (recipe.seed % 12));
}

function randomGoal({ height, width, letters }: BoardRecipe, random: Random): Board {
  const count = height * width - 1;
  const tiles = Array.from({ length: count }, (_, index) => 1 + (letters >= count ? index : random(letters)));
  return goalOf({ height, width, tiles });
}
