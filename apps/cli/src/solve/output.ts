import { print } from "@slidewise/cli-common/output";
import { doubtOf } from "@slidewise/cli-common/references";
import type { SolveJson } from "@slidewise/cli-common/solve-contract";
import { table } from "@slidewise/cli-common/terminal";
import {
  type AnswerFormat,
  type Board,
  formatMoves,
  formatNotation,
  formatSteps,
  type ListedBoard,
  metricOf,
  score,
} from "@slidewise/core";
import { WITHOUT_WEBASSEMBLY } from "@slidewise/solver/address-space";
import { STRATEGY_NAMES } from "@slidewise/solver/names";
import type { Outcome } from "@slidewise/solver/watch";
import type { SolveFlags } from "./plan.ts";

export function printOutcome(board: Board, outcome: Outcome, format: SolveFlags["format"], listed?: ListedBoard): void {
  if (format === "steps") for (const step of formatSteps(board, outcome.moves)) print(step);
  else print(formatOutcome(board, outcome, format, listed));
}

export function formatOutcome(
  board: Board,
  outcome: Outcome,
  format: AnswerFormat | "json",
  listed?: ListedBoard,
): string {
  const { moves, ...rest } = outcome;
  if (format !== "json") return formatMoves(board, moves, format);
  const { index, line, reference } = listed ?? {};
  const lengths = { moves: moves.length, lowerBound: outcome.lowerBound };
  const hasExcess = reference !== undefined && !doubtOf(board, { reference, ...lengths });
  const json: SolveJson = {
    version: 1,
    index,
    line,
    moves: moves.length,
    reference,
    excess: hasExcess ? moves.length - reference : undefined,
    metric: metricOf(board),
    score: score(board, moves.length),
    notation: formatNotation(board, moves),
    clicks: moves.map((cell) => [Math.floor(cell / board.width) + 1, (cell % board.width) + 1] as const),
    ...rest,
  };
  return `${JSON.stringify(json)}\n`;
}

export function verboseReport({ turns, moves, strategy, optimal, lowerBound, ended }: Outcome): string {
  const rows = turns.map((turn) => [turn.strategy, turn.moves ?? "-", turn.seconds.toFixed(3), turn.nodes ?? "-"]);
  const gap = optimal ? "proved optimal" : `at least ${lowerBound} are needed`;
  const remark = ended === "finished" ? "" : ` (stopped: ${ended})`;
  return `${table([["strategy", "moves", "seconds", "nodes"], ...rows])}\nbest: ${moves.length} moves by ${strategy}, ${gap}${remark}`;
}

/** What a user should know about an answer that did not come as asked. */
export function warningsOf(outcome: Outcome, asked: string): string[] {
  const warnings = new Set(outcome.failures.map(({ strategy, error }) => `${strategy} failed: ${error}`));
  if (warnings.size > 0 && !("WebAssembly" in globalThis)) warnings.add(WITHOUT_WEBASSEMBLY);
  if (outcome.error) warnings.add(`the search thread died: ${outcome.error}`);
  if (outcome.fallbackMoves > 0) warnings.add(fallbackWarning(outcome, asked));
  return [...warnings];
}

function fallbackWarning({ moves, fallbackMoves, strategy }: Outcome, asked: string): string {
  const search = asked === STRATEGY_NAMES[0] ? "the search" : asked;
  return strategy === "greedy"
    ? `${search} found no answer, or none as short, so this is greedy's, and may be far longer than need be`
    : `${search} fell short, so ${fallbackMoves} of the ${moves.length} moves are greedy's, and may be far more than need be`;
}
