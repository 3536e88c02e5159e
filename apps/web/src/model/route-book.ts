import { type Board, isSolved, type Solution, slide } from "@slidewise/core";

interface Signpost {
  readonly move: number;
  readonly movesLeft: number;
}

/**
 * The shortest known way to the goal from every position a solution has passed through.
 *
 * Solving afresh for each hint could go round in circles, since the answers are not optimal. Here a position's
 * move always leads to a position with fewer moves left, so following hints ends at the goal.
 */
export class RouteBook {
  readonly #signposts = new Map<string, Signpost>();

  /** Records `solution`, which must solve `board`. */
  learn(board: Board, solution: Solution): void {
    let position = board;
    for (const [index, move] of solution.entries()) {
      const key = keyOf(position);
      const movesLeft = solution.length - index;
      if (movesLeft < (this.#signposts.get(key)?.movesLeft ?? Infinity)) this.#signposts.set(key, { move, movesLeft });
      position = slide(position, move);
    }
  }

  /** The moves from `board` to the goal, or none if no route is known. */
  routeFrom(board: Board): Solution {
    const route: number[] = [];
    for (let position = board; !isSolved(position); ) {
      const signpost = this.#signposts.get(keyOf(position));
      if (!signpost) break;
      route.push(signpost.move);
      position = slide(position, signpost.move);
    }
    return route;
  }
}

function keyOf({ width, tiles }: Board): string {
  return `${width}:${tiles.join()}`;
}
