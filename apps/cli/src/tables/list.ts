import { rmSync } from "node:fs";
import { onFile } from "@slidewise/cli-common/errors";
import { print } from "@slidewise/cli-common/output";
import { printable, table } from "@slidewise/cli-common/terminal";
import { mebibytes, type TableFile, tablesIn } from "./folder.ts";
import { folderOf } from "./options.ts";
import { MOST_CACHE_BYTES } from "./store.ts";

export function listCommand({ cache }: { readonly cache?: string }): void {
  const folder = folderOf(cache);
  const files = filesIn(folder).sort((a, b) => a.name.localeCompare(b.name));
  const rows = files.map(({ name, metric, height, width, tiles, bytes, isDraft, isCurrent }) => {
    const remark = isDraft ? " (unfinished)" : isCurrent ? "" : " (another release's)";
    return [`${name}${remark}`, metric, `${height}x${width}`, tiles, mebibytes(bytes)];
  });
  if (rows.length > 0) print(`${table([["file", "metric", "board", "tiles", "size"], ...rows], 3)}\n`);
  print(`${summaryOf(files)} of at most ${MOST_CACHE_BYTES / 2 ** 30} GiB, in ${printable(folder)}\n`);
}

export function clearCommand({ cache }: { readonly cache?: string }): void {
  const folder = folderOf(cache);
  const files = filesIn(folder);
  for (const { path } of files) onFile("write", folder, () => rmSync(path, { force: true }));
  console.error(`Removed ${summaryOf(files)}, from ${printable(folder)}`);
}

export function summaryOf(files: readonly TableFile[]): string {
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
  return `${files.length} ${files.length === 1 ? "table" : "tables"}, ${mebibytes(bytes)}`;
}

export function filesIn(folder: string): TableFile[] {
  return onFile("read", folder, () => tablesIn(folder));
}
