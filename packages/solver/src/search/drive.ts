import type { Board, Solution, Strategy } from "@slidewise/core";
import {
  type Answer,
  type Member,
  SearchRecord,
  type SharedContext,
  type Status,
  takeTurns,
} from "@slidewise/portfolio";

export interface Progress extends Answer, Status {}

export interface SearchSetup extends SharedContext {
  readonly members: readonly Member[];
  /** Instant and sure. It runs if the members leave no answer, so it need not run ahead of them. */
  readonly lastResort: Strategy;
  /** A verified answer to start from. */
  readonly initial?: Solution;
  /** A bound that is known without a search. */
  readonly floor: number;
  /** Asked at each heartbeat, with the shortest answer so far. */
  isOver(moves?: Solution): boolean;
}

/** The one loop round a search, for the library, the worker and the contest file. It yields at each heartbeat. */
export function* drive(board: Board, setup: SearchSetup): Generator<SearchRecord, Progress, void> {
  const { members, lastResort, initial, floor, isOver, ...resources } = setup;
  const record = new SearchRecord(floor, initial);
  if (!isOver(initial)) {
    for (const _step of takeTurns(board, members, resources, record)) {
      yield record;
      if (isOver(record.answer?.moves)) break;
    }
  }
  if (!record.answer) {
    const member = members.find(({ strategy }) => strategy === lastResort) ?? {
      strategy: lastResort,
      role: "fallback",
    };
    for (const _step of takeTurns(board, [member], resources, record)) yield record;
  }
  if (!record.answer) throw new Error(`no strategy found an answer: ${record.turns.map(({ error }) => error)}`);
  return { ...record.answer, ...record.status };
}

/** Runs a search to its end, and lets nothing else run meanwhile. */
export function driveToEnd(board: Board, setup: SearchSetup): Progress {
  const search = drive(board, setup);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
