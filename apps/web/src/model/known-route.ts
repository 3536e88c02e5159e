import { BLANK, movesAlong, replay, type Solution } from "@slidewise/core";
import { type BoardRecord, bestKnown, learn } from "./board-record.ts";

/** After `made`, the shortest way to the goal that needs no search: back to one of the record's routes, and along it. */
export function routeAfter(record: BoardRecord, made: Solution): Solution | undefined {
  const { board, game, earlier, hinted, given, latest } = record;
  const position = replay(board, made).board;
  const undo = [board.tiles.indexOf(BLANK), ...made].reverse();
  const routes = [bestKnown(record), hinted, ...[given, latest, game, ...earlier].map((each) => each?.moves)];
  return routes
    .flatMap((route) => (route && !replay(board, route).fault ? [movesAlong(position, [...undo, ...route])] : []))
    .sort((a, b) => a.length - b.length)[0];
}

/** The whole way from the start, of which `rest` is what follows `made`. */
export function wholeRoute({ board }: BoardRecord, made: Solution, rest: Solution): Solution {
  return movesAlong(board, [...made, ...rest]);
}

/** A hint's route is an answer to the board. Where it is not the best one, it may still be the best from here. */
export function learnHint(record: BoardRecord, made: Solution, rest: Solution, lowerBound: number): BoardRecord {
  const moves = wholeRoute(record, made, rest);
  const learnt = learn(record, { moves, by: "a hint" }, lowerBound - made.length);
  return { ...learnt, hinted: `${learnt.best?.moves}` === `${moves}` ? undefined : moves };
}
