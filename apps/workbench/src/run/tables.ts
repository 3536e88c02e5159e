import { printable } from "@slidewise/cli-common/terminal";
import Table from "cli-table3";
import { stringify } from "csv-stringify/sync";

/** `null` is a value that is not known. */
export type Cell = string | number | boolean | null;

/** The headings, then the rows. */
export type Rows = readonly (readonly Cell[])[];

const EDGES = ["top", "bottom"].flatMap((edge) => [edge, `${edge}-mid`, `${edge}-left`, `${edge}-right`]);
const LINES = [...EDGES, "left", "left-mid", "mid", "mid-mid", "right", "right-mid"];
const NO_LINES = { ...Object.fromEntries(LINES.map((line) => [line, ""])), middle: "  " };
/** The library's time grows with the square of the rows, so a long table is laid out in pages. */
const PAGE_ROWS = 100;

export const grouped = (value: number): string => Math.round(value).toLocaleString("en");

export function cellText(cell: Cell): string {
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  return printable(String(cell ?? "-"));
}

/** The first `textColumns` columns go left, and the numbers after them go right. */
export function textTable([headings, ...rows]: Rows, textColumns = 1): string {
  const pages = Array.from({ length: Math.ceil(rows.length / PAGE_ROWS) || 1 }, (_, page) =>
    pageOf([headings, ...rows.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS)], textColumns),
  );
  return pages.join("\n\n");
}

function pageOf(rows: Rows, textColumns: number): string {
  const table = new Table({
    chars: NO_LINES,
    style: { "padding-left": 0, "padding-right": 0, head: [], border: [] },
    colAligns: rows[0].map((_, column) => (column < textColumns ? "left" : "right")),
  });
  for (const row of rows) table.push(row.map(cellText));
  return table.toString();
}

/** Text that a spreadsheet would run as a formula gets an apostrophe in front. */
export function csvTable(rows: Rows): string {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "string" ? printable(cell).trim() : cell)));
  // Some spreadsheets part cells at semicolons too.
  return stringify(cells, { escape_formulas: true, quoted_match: ";", cast: { boolean: String } });
}

/** Records that share their keys, as rows under those keys. */
export function rowsOf(records: readonly Readonly<Record<string, Cell>>[]): Rows {
  return records.length > 0 ? [Object.keys(records[0]), ...records.map(Object.values)] : [];
}

export const rounded = (value: number | null | undefined, digits: number): number | null =>
  typeof value === "number" ? Number(value.toFixed(digits)) : null;
