import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Board, metricOf } from "@slidewise/core";
import { describeTable, type TableInfo } from "@slidewise/exact/table-name";

export interface TableFile extends TableInfo {
  readonly name: string;
  readonly path: string;
  readonly bytes: number;
  readonly usedAt: number;
  /** A file that is being written, or that a kill has left half written. */
  readonly isDraft: boolean;
}

/** Our own files in the folder, the least recently used first. A folder that is not there has none. */
export function tablesIn(folder: string): TableFile[] {
  const names = statSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder) : [];
  const files = names.flatMap((name) => {
    // A draft has its table's name and a number.
    const whole = name.replace(/\.\d+$/, "");
    const info = describeTable(whole);
    const path = join(folder, name);
    const stats = info && statSync(path, { throwIfNoEntry: false });
    if (!info || !stats?.isFile()) return [];
    return [{ ...info, name, path, bytes: stats.size, usedAt: stats.mtimeMs, isDraft: whole !== name }];
  });
  return files.sort((a, b) => a.usedAt - b.usedAt);
}

/** Whether the folder holds tables for the board's size and metric. */
export function hasTablesFor(board: Board, folder: string | undefined): boolean {
  const [height, width] = [Math.max(board.height, board.width), Math.min(board.height, board.width)];
  const serves = (info: TableInfo | undefined): boolean =>
    !!info?.isCurrent && info.metric === metricOf(board) && info.height === height && info.width === width;
  try {
    // A list asks this for every board, so only the names are read.
    return folder !== undefined && existsSync(folder) && readdirSync(folder).map(describeTable).some(serves);
  } catch {
    // The search cannot read them either.
    return false;
  }
}

export function mebibytes(bytes: number): string {
  return `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}
