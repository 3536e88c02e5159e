import type { Board } from "../puzzle/board.ts";
import { rowsOf, type WrittenBoard } from "../puzzle/naming.ts";

/**
 * `formatBoard(parseBoard("H O T / _ A T"))` is `"2 3\nhot\n_at\n"`, the contest's input.
 *
 * Tiles are written as numbers if the board's `symbols` say so, or if a label is above 26.
 */
export function formatBoard(board: Board | WrittenBoard): string {
  return `${board.height} ${board.width}\n${rowsOf({ ...board, countsFromZero: false }).join("\n")}\n`;
}
