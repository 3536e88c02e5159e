import { BLANK, type Board, legalMoves, movesAlong, type Solution, slide, withFiller } from "@slidewise/core";
import { assertKnownOptions } from "../search/known-options.ts";
import { type Request, requestOf, type SolveOptions } from "../search/request.ts";
import { search } from "../search/solve.ts";
import { Prover, type Resources } from "./prover.ts";

const OPTIONS = ["timeLimit", "metric", "goal", "initial", "signal", "memoryBytes", "tables"] as const;

export type OptimaOptions = Pick<SolveOptions, (typeof OPTIONS)[number]>;

/** The time, the memory or the signal ended a list of shortest solutions. */
export class UnfinishedError extends Error {
  override readonly name = "UnfinishedError";
  /** The moves of a shortest solution are within this range. If the two differ, none was listed. */
  readonly shortest: { readonly atLeast: number; readonly atMost: number };

  constructor(message: string, atLeast: number, atMost: number) {
    super(message);
    this.shortest = { atLeast, atMost };
  }
}

/** What has been settled is forgotten beyond this many cells. That costs only time. */
const MOST_CELLS = 2 ** 21;

/**
 * `for await (const moves of shortestSolutions(board)) …` gives each shortest solution once, always in the same order.
 *
 * It runs on the calling thread. It throws an `UnfinishedError` if it cannot prove the length, or finish the list,
 * within `timeLimit`, which is 4 s by default and runs on while the caller has a solution.
 */
export async function* shortestSolutions(
  board: Board,
  options: OptimaOptions = {},
): AsyncGenerator<Solution, void, void> {
  assertKnownOptions("shortestSolutions", options, [...OPTIONS]);
  yield* listOptima(requestOf(board, options), options);
}

export async function* listOptima(request: Request, resources: Resources): AsyncGenerator<Solution, void, void> {
  const began = performance.now();
  const { moves, lowerBound, optimal } = await search(request, resources);
  const { length } = moves;
  if (!optimal) {
    const message = `the shortest length is not proved: it is from ${lowerBound} to ${length} moves`;
    throw new UnfinishedError(message, lowerBound, length);
  }
  const start = withFiller(request.board);
  const prover = new Prover(request.timeLimit - (performance.now() - began) / 1000, request.memoryBytes, resources);
  /** For a position and a number of moves that it needs at least, whether they are enough. */
  const settled = new Map<string, boolean>();
  const keyOf = ({ tiles }: Board, movesLeft: number): string => `${movesLeft} ${tiles}`;
  const path: number[] = [];
  let listed = 0;

  function unfinished(): UnfinishedError {
    const message = `the list is not finished: it has ${listed} of the shortest solutions, which take ${length} moves`;
    return new UnfinishedError(message, length, length);
  }

  function learn(from: Board, route: Solution): void {
    let position = from;
    for (const [made, cell] of route.entries()) {
      settled.set(keyOf(position, route.length - made), true);
      position = slide(position, cell);
    }
  }

  async function isWithin(position: Board, movesLeft: number): Promise<boolean> {
    const known = settled.get(keyOf(position, movesLeft));
    if (known !== undefined) return known;
    const found = await prover.search(position, movesLeft, movesLeft + 1);
    const isEnough = found.moves?.length === movesLeft;
    if (!isEnough && found.lowerBound <= movesLeft) throw unfinished();
    if (settled.size * position.tiles.length > MOST_CELLS) settled.clear();
    settled.set(keyOf(position, movesLeft), isEnough);
    if (isEnough) learn(position, found.moves as Solution);
    return isEnough;
  }

  async function* onward(position: Board, previous?: Board): AsyncGenerator<Solution, void, void> {
    if (path.length === length) {
      listed++;
      return yield [...path];
    }
    await prover.breathe();
    if (prover.isOver) throw unfinished();
    for (const cell of legalMoves(position)) {
      if (previous && movesAlong(previous, [position.tiles.indexOf(BLANK), cell]).length < 2) continue;
      const next = slide(position, cell);
      path.push(cell);
      if (await isWithin(next, length - path.length)) yield* onward(next, position);
      path.pop();
    }
  }

  learn(start, moves);
  yield* onward(start);
}
