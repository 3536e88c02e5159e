/** Text from a file or another program, made unable to move the cursor or break a line. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ");
}

/** Aligns rows under a heading. The first `textColumns` columns go left, and the numbers after them go right. */
export function table(rows: readonly (readonly (string | number)[])[], textColumns = 1): string {
  const cells = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths = cells[0].map((_, column) => cells.reduce((most, row) => Math.max(most, row[column].length), 0));
  const pad = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
