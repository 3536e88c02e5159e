import { type Board, formatAnswer, formatNotation, score } from "@slidewise/core";
import { table } from "../terminal.ts";
import type { Outcome } from "./watchdog.ts";

export type Format = "contest" | "notation" | "json";

/** What `--format json` prints. */
export interface SolveJson extends Omit<Outcome, "moves"> {
  readonly version: 1;
  readonly moves: number;
  readonly score: number;
  /** Row and column, counted from 1. */
  readonly clicks: readonly (readonly [number, number])[];
  readonly notation: string;
}

export function formatOutcome(board: Board, { moves, ...rest }: Outcome, format: Format): string {
  if (format === "contest") return formatAnswer(board, moves);
  const notation = formatNotation(board, moves);
  if (format === "notation") return `${notation}\n`;
  const clicks = moves.map((cell) => [Math.floor(cell / board.width) + 1, (cell % board.width) + 1] as const);
  const json: SolveJson = {
    version: 1,
    moves: moves.length,
    score: score(board, moves.length),
    notation,
    clicks,
    ...rest,
  };
  return `${JSON.stringify(json)}\n`;
}

export function verboseReport({ turns, moves, strategy, optimal, ended }: Outcome): string {
  const rows = turns.map((turn) => [turn.strategy, turn.moves ?? "-", turn.seconds.toFixed(3)]);
  const remarks = `${optimal ? ", proved optimal" : ""}${ended === "finished" ? "" : ` (stopped: ${ended})`}`;
  return `${table([["strategy", "moves", "seconds"], ...rows])}\nbest: ${moves.length} moves by ${strategy}${remarks}`;
}

/** What a user should know about an answer that did not come as asked. */
export function warningsOf(outcome: Pick<Outcome, "turns" | "error" | "optimal">, asked: string): string[] {
  const warnings = outcome.turns.flatMap(({ strategy, error }) => (error ? [`${strategy} failed: ${error}`] : []));
  if (outcome.error) warnings.push(`the search thread died: ${outcome.error}`);
  return fellBack(outcome, asked) ? [...warnings, `${asked} found no answer, so this is greedy's`] : warnings;
}

export function fellBack({ turns, optimal }: Pick<Outcome, "turns" | "optimal">, asked: string): boolean {
  return (
    asked !== "portfolio" && !optimal && !turns.some(({ strategy, moves }) => strategy === asked && moves !== undefined)
  );
}
