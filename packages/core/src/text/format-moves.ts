import { BLANK, type Board, type Solution } from "../puzzle/board.ts";
import { legalMoves, slideInPlace } from "../puzzle/moves.ts";
import { namesOf } from "../puzzle/naming.ts";
import { formatAnswer, formatNotation } from "./format-answer.ts";

/** Clicks by row and column, the way that the tiles go, the way that the blank goes, or the labels clicked. */
export const ANSWER_FORMATS = ["contest", "notation", "blank", "labels"] as const;

export type AnswerFormat = (typeof ANSWER_FORMATS)[number];

/** `formatMoves(parseBoard("1 2 3/4 5 6/0 7 8"), [8], "blank")` is `"RR\n"`. `replayAnswer` reads each format back. */
export function formatMoves(board: Board, moves: Solution, format: AnswerFormat): string {
  if (format === "contest") return formatAnswer(board, moves);
  if (format === "labels") return `${labelsClicked(board, moves).join(" ")}\n`;
  const notation = formatNotation(board, moves);
  if (format === "notation") return `${notation}\n`;
  return `${notation.replace(/(\D)(\d*)/g, (_, way, amount) => "RLDU"["LRUD".indexOf(way)].repeat(Number(amount || 1)))}\n`;
}

/** Where an equal tile could be clicked too, the label has its row and column: `t@2,3`. */
function labelsClicked(board: Board, moves: Solution): string[] {
  const { width } = board;
  const names = namesOf(board);
  const nameOf = new Map(board.tiles.map((tile, cell) => [tile, names[cell]]));
  const repeats = nameOf.size < names.length;
  const tiles = [...board.tiles];
  return moves.map((cell, index) => {
    const tile = tiles[cell];
    const hasTwin = repeats && legalMoves({ ...board, tiles }).some((other) => other !== cell && tiles[other] === tile);
    slideInPlace(tiles, width, moves[index - 1] ?? tiles.indexOf(BLANK), cell);
    return `${nameOf.get(tile)}${hasTwin ? `@${Math.floor(cell / width) + 1},${(cell % width) + 1}` : ""}`;
  });
}
