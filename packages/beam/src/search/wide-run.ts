// One run that spends a budget. Its answer comes only at its end, so now and then a narrower scout finishes its
// leader's line. That leaves a good answer if the search is cancelled, and tells the pace how far the goal is.
import { type Board, type Solution, sliceBudget } from "@slidewise/core";
import type { Path } from "./drive.ts";
import { type Guide, Pace } from "./pace.ts";
import type { BeamRun } from "./run.ts";
import type { Workspace } from "./workspace.ts";

/** More than any one thread expands. It only sizes a run's tables. */
const NODES_PER_MS = 5000;
const LEAST_WIDTH = 2048;
/** When each scout leaves, as a share of the run's time, and how much of `scoutShareOf` it gets. */
const SCOUTS = [
  [0.15, 0.4],
  [0.38, 1],
  [0.68, 0.5],
];
/** With less time than this, a scout would be no better than the first answer. */
const LEAST_SCOUT_MS = 25;

/** A long search is the likeliest to be cancelled, and the best able to spare the time. */
function scoutShareOf(ms: number): number {
  return Math.max(0.01, Math.min(0.06, (ms - 2500) / 100_000));
}

function widthFor({ context }: Workspace, ms: number, { moves }: Guide): number {
  return LEAST_WIDTH + (ms * NODES_PER_MS * (context.pool?.size ?? 1)) / moves;
}

/** The best answer so far, as seen from a run's start. */
export interface Standing {
  movesToBeat(): number;
  /** Returns the whole answer that these moves end, if it is the new best. */
  offer(moves: Solution): Solution | undefined;
}

/** Yields its scouts' answers, and returns its own line. It stops when that can no longer be the best. */
export function* wideRun(
  workspace: Workspace,
  board: Board,
  guide: Guide,
  { movesToBeat, offer }: Standing,
): Generator<Solution | undefined, Path, void> {
  const { budget } = workspace.context;
  const totalMs = budget.remainingMs();
  const run = workspace.start(board, widthFor(workspace, totalMs, guide));
  const pace = new Pace(budget, run, guide);
  const isHopeless = (): boolean => run.history.depth + 1 >= movesToBeat();
  const until = (leftMs: number): Generator<undefined, Path, void> =>
    workspace.drive(run, {
      width: () => pace.nextWidth(),
      shouldStop: () => isHopeless() || (budget.remainingMs() < leftMs && run.history.depth > 1),
    });
  for (const [when, weight] of SCOUTS) {
    const ms = totalMs * weight * scoutShareOf(totalMs);
    if (ms < LEAST_SCOUT_MS) continue;
    const line = yield* until(totalMs * (1 - when));
    if (line.solves || isHopeless() || run.nodeCount === 0 || workspace.hasLostHelper) return line;
    const scouted = yield* scout(workspace, run, pace.guide, ms);
    if (workspace.hasLostHelper) return line;
    pace.resume(scouted?.guide);
    if (scouted) yield offer([...line.moves.slice(0, -1), ...scouted.moves]);
  }
  return yield* until(0);
}

/** Finishes from the leader's parent. */
function* scout(
  workspace: Workspace,
  main: BeamRun,
  guide: Guide,
  ms: number,
): Generator<undefined, { moves: Solution; guide: Guide } | undefined, void> {
  const start = main.parentOf();
  const resume = main.suspend();
  const run = workspace.startBeside(main, start, widthFor(workspace, ms, guide));
  const pace = new Pace(sliceBudget(workspace.context.budget, ms), run, guide);
  const { solves, moves } = yield* workspace.drive(run, {
    width: () => pace.nextWidth(),
    shouldStop: () => run.stall >= 1,
  });
  resume();
  return solves ? { moves, guide: { moves: moves.length, width: pace.meanWidth } } : undefined;
}
