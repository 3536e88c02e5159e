import {
  BLANK,
  costOf,
  describeMove,
  GOAL_NAMES,
  isSolvable,
  isSolved,
  isStage,
  metricOf,
  type WrittenBoard,
  withRules,
} from "@slidewise/core";
import type { CaseRow } from "../cases.ts";
import {
  type BoardRecord,
  bestTrack,
  costOfTrack,
  isProved,
  movesOf,
  type Track,
  watchedTrack,
} from "../model/board-record.ts";
import { listedGoalOf } from "../model/goal-choice.ts";
import { describeCell } from "../model/slides.ts";
import type { Shown, State } from "../model/state.ts";
import { rowsOfNames, tileName } from "../model/tile-name.ts";

export const GOALS = {
  sorted: "sorted",
  "blank-first": "gap first",
  spiral: "spiral",
  "rows:1": "first row",
  "columns:1": "first column",
  "fringe:1": "first row and column",
};
const NAME_LENGTH = 16;

export function figure(amount: number): string {
  return amount.toLocaleString("en");
}

export function count(amount: number, noun: string): string {
  return `${figure(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

function joined(parts: readonly (string | false | undefined)[], separator = " · "): string {
  return parts.filter(Boolean).join(separator);
}

/** "4 × 4 · single tiles · seed 2 · beam · 31 moves": what is on show, and no other result. */
export function headingOf({ record, mode }: State, { board }: Shown): string {
  const goal = listedGoalOf(board);
  const track = watchedTrack(record);
  return joined([
    `${board.height} × ${board.width}`,
    metricOf(board) === "tiles" && "single tiles",
    goal ? goal !== "sorted" && GOALS[goal] : `own ${isStage(board) ? "stage" : "goal"}`,
    mode !== "arrange" && (record.name ?? record.difficulty),
    mode === "replay" && track && trackName(record, track),
  ]);
}

export function trackName(record: BoardRecord, track: Track): string {
  const { board, given, runCase } = record;
  if (track === "given" && runCase) return joined([runCase.result.solver, outcomeOf(runCase.result)]);
  const cost = count(costOf(board, movesOf(record, track)), "move");
  if (track === "given") return joined(["opened answer", given?.fault ? "invalid" : cost]);
  return joined([track === "game" ? "your game" : `found by ${record[track]?.by}`, cost]);
}

/** A narrow list cuts off the end of a row, so what can be long is shortened or comes after the result. */
export function caseName({ name, height, width, result }: CaseRow): string {
  const score = result?.score === undefined ? undefined : `score ${figure(result.score)}`;
  const shortName = name.length > NAME_LENGTH ? `…${name.slice(1 - NAME_LENGTH)}` : name;
  return joined([shortName, score, result && outcomeOf(result), result?.solver, `${height}×${width}`]);
}

function outcomeOf({ failure, moves }: NonNullable<CaseRow["result"]>): string | undefined {
  return failure?.kind ?? (moves === undefined ? undefined : count(moves, "move"));
}

/** For a screen reader, which meets the tiles in no useful order. */
export function boardInWords(board: WrittenBoard): string {
  const rows = rowsOfNames(board).map(
    (row, index) => `Row ${index + 1}: ${row.join(", ").replace("_", "gap").replaceAll("?", "any")}.`,
  );
  return rows.join(" ");
}

/** The line under the board. */
export function statusOf(state: State, shown: Shown): string {
  const { mode, record, task, hint, playing } = state;
  const { timeline, board, step } = shown;
  if (task?.purpose === "deal") return "Dealing…";
  if (mode === "arrange") return arrangeStatus(state, board);
  const made = count(costOf(timeline.start, timeline.moves.slice(0, step)), "move");
  const last =
    step > 0 && `Move ${figure(step)}: ${describeMove(timeline.boardAt(step - 1), timeline.moves[step - 1])}.`;
  if (isSolved(board))
    return last ? joined([mode === "replay" && last, `Solved in ${made}.`], " ") : "This board is already solved.";
  if (hint !== undefined) return `Hint: ${describeMove(board, hint)}.`;
  if (playing) return mode === "play" ? "Finishing…" : "Playing…";
  if (mode === "play" && (task?.purpose === "hint" || task?.purpose === "finish")) return "Thinking…";
  if (last) return last;
  if (mode === "play") {
    return record.earlier.length > 0
      ? "Restarted. Undo brings the game back."
      : "Push a tile in the gap's row or column.";
  }
  if (task?.purpose === "solve") return "Solving…";
  if (timeline.moves.length > 0) return `Press play to watch ${count(costOf(board, timeline.moves), "move")}.`;
  return watchedTrack(record) ? "There is no move to replay." : "No answer yet. Press Solve, or open one.";
}

function arrangeStatus({ picked }: State, board: WrittenBoard): string {
  if (picked === undefined)
    return isSolvable(board) ? "Choose two tiles, or a tile and the gap, to swap." : advice(board);
  const name = board.tiles[picked] === BLANK ? "the gap" : tileName(board, board.tiles[picked]);
  return `Holding ${name} (${describeCell(board, picked)}). Choose its place.`;
}

function advice(board: WrittenBoard): string {
  const goal = GOAL_NAMES.find((name) => isSolvable(withRules(board, { goal: name })));
  return `Unsolvable as it stands: swap any two tiles${goal ? `, or choose the goal “${GOALS[goal]}”` : ""}.`;
}

/** The way back to a game that has just left the screen. */
export function putAsideOf({ putAside, mode, changes }: State, undoLeavesBoard: boolean): string {
  if (putAside === undefined) return "";
  const hasUndo = mode === "arrange" || (mode === "play" && undoLeavesBoard);
  const isOneUndo = hasUndo && changes.undo.at(-1)?.mode === "play";
  return `${isOneUndo ? "Undo brings back" : "The arrow left of the tabs leads back to"} your game of ${count(putAside, "move")}.`;
}

/** What is wrong with the answer on show. */
export function faultOf({ mode, record }: State): string {
  if (mode !== "replay" || watchedTrack(record) !== "given") return "";
  const { fault, maybeCut } = record.given ?? {};
  const { failure, score } = record.runCase?.result ?? {};
  const stop = fault?.move ? " The replay stops before it." : "";
  if (failure) return `This case ${score === undefined ? "failed" : `scored ${score}`}: ${failure.message}.${stop}`;
  if (!fault) return "";
  return `${maybeCut ? "The link may have been cut short" : "Invalid answer"}: ${fault.message}.${stop}`;
}

/** How the best answer stands to the shortest there can be. */
export function boundOf(record: BoardRecord): string {
  const best = costOfTrack(record, bestTrack(record));
  if (isProved(record) || isSolved(record.board)) return figure(record.lowerBound);
  return best === Infinity ? `${figure(record.lowerBound)} or more` : `${figure(record.lowerBound)} to ${figure(best)}`;
}

/** The player's moves beside the best known, once a game is won. */
export function verdictOf({ record, task }: State): string {
  const [own, best] = [costOfTrack(record, "game"), costOfTrack(record, bestTrack(record))];
  const { hints, usedFinish, sawAnswer } = record.game;
  const help = joined([hints > 0 && count(hints, "hint"), usedFinish && "Finish", sawAnswer && "a replay"], " and ");
  const bound = isProved(record) ? "proved shortest" : `and none is under ${figure(record.lowerBound)}`;
  const standing = own === best ? `Yours is the best known, ${bound}.` : `The best known is ${figure(best)}, ${bound}.`;
  return `${help ? `Helped by ${help}.` : "No help."} ${task?.purpose === "compare" ? "Looking for a shorter way…" : standing}`;
}

export function solveStatusOf({ task, report, record }: State): string {
  if (task?.purpose === "solve") {
    return task.costs?.length ? `Best so far: ${task.costs.slice(-4).map(figure).join(" → ")}` : "Searching…";
  }
  if (!report) return "";
  const { asked, by, cost, before, cancelled, threads } = report;
  const moves = count(cost, "move");
  const proof = cost === record.lowerBound ? ", proved shortest" : `; none is under ${figure(record.lowerBound)}`;
  if (by === undefined) return `${cancelled ? "Cancelled with" : "Found"} nothing shorter than ${moves}${proof}.`;
  const found =
    asked && asked !== by && by !== "joining moves"
      ? `${cancelled ? "Cancelled: " : ""}${asked} found nothing shorter than ${by}'s ${moves}`
      : `${cancelled ? "Cancelled at" : "Found"} ${moves}`;
  const comparison =
    cost < before ? `The best before had ${figure(before)}.` : `The answer of ${figure(before)} is kept.`;
  return joined(
    [`${found}${proof}.`, before < Infinity && comparison, threads > 1 && `It searched on ${threads} threads.`],
    " ",
  );
}
