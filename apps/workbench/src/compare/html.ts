import { cellText, type Rows } from "../run/tables.ts";

export function escaped(text: string | number): string {
  return String(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The first `textColumns` columns go left. */
export function htmlTable(rows: Rows, textColumns = 1): string {
  const lines = rows.map((row, index) => {
    const tag = index === 0 ? "th" : "td";
    const cells = row.map(
      (cell, column) => `<${tag}${column < textColumns ? ' class="text"' : ""}>${escaped(cellText(cell))}</${tag}>`,
    );
    return `<tr>${cells.join("")}</tr>`;
  });
  return `<div class="scroll"><table class="rows">${lines.join("\n")}</table></div>`;
}
