import { BLANK, type Board, goalOf, type Solution, sameTiles, sortedTiles } from "./board.ts";
import { costOf, movesAlong, slideInPlace } from "./moves.ts";

/** A puzzle turned into one whose goal has the blank in the last cell. */
export interface StandardForm {
  /**
   * The same size and metric. Labels count from 1 in the order that the goal first has them, so the goal is the sorted
   * one, and absent, unless it has equal tiles apart from each other.
   */
  readonly board: Board;
  /** The two optima differ by at most this: the blank's way from the corner to its place. 0 if that is a corner. */
  readonly detour: number;
  /** Turns a solution of `board` into one of the original. */
  restore(moves: Solution): Solution;
  /** Turns a solution of the original into one of `board`. */
  convert(moves: Solution): Solution;
}

export interface FormOptions {
  /** Leaves the goal's blank where mirroring brings it, for a search that can end there. There is then no detour. */
  readonly anyBlank?: boolean;
}

/** Mirrors the puzzle to bring the corner nearest the goal's blank last, slides that blank into it, and relabels. */
export function standardForm(original: Board, { anyBlank }: FormOptions = {}): StandardForm {
  const { height, width, metric } = original;
  const wanted = goalOf(original).tiles;
  const end = wanted.indexOf(BLANK);
  const flipRows = 2 * Math.floor(end / width) < height - 1;
  const flipColumns = 2 * (end % width) < width - 1;
  const mirror = (cell: number): number => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    return (flipRows ? height - 1 - row : row) * width + (flipColumns ? width - 1 - column : column);
  };

  const target = wanted.map((_, cell) => wanted[mirror(cell)]);
  const place = mirror(end);
  const [bend, corner] = anyBlank ? [place, place] : [place - (place % width) + width - 1, wanted.length - 1];
  const detour = costOf({ ...original, tiles: target }, movesAlong({ ...original, tiles: target }, [bend, corner]));
  slideInPlace(target, width, place, bend);
  slideInPlace(target, width, bend, corner);

  const labels = new Map([...new Set([BLANK, ...target])].map((tile, label) => [tile, label]));
  const relabel = (tile: number): number => labels.get(tile) ?? BLANK;
  const goal = target.map(relabel);
  const board: Board = {
    height,
    width,
    tiles: wanted.map((_, cell) => relabel(original.tiles[mirror(cell)])),
    ...(!sameTiles(goal, sortedTiles(goal)) && { goal }),
    ...(metric && { metric }),
  };
  return {
    board,
    detour,
    restore: (moves) => movesAlong(original, [...moves, bend, place].map(mirror)),
    convert: (moves) => movesAlong(board, [...moves.map(mirror), bend, corner]),
  };
}
