import { createRandom, goalOf, isSolved, legalMoves, slide, type WrittenBoard } from "@slidewise/core";

const MOVES_PER_CELL = 50;

/** A fresh scramble of the board's tiles. It is made by sliding from the goal, so it is solvable, and it is not solved. */
export function deal(board: WrittenBoard, seed: number): WrittenBoard {
  const random = createRandom(seed);
  // A fixed length would reach only half the positions of a 2x2.
  const length = MOVES_PER_CELL * board.tiles.length + random(2);
  let position = goalOf(board);
  for (let made = 0; made < length || isSolved(position); made++) {
    const moves = legalMoves(position);
    position = slide(position, moves[random(moves.length)]);
  }
  return { ...board, tiles: position.tiles };
}

export function numberedBoard(side: number): WrittenBoard {
  return { height: side, width: side, tiles: [...Array(side * side).keys()], symbols: "numbers" };
}
