import { existsSync, fstatSync, mkdirSync, rmSync, utimesSync, writeSync } from "node:fs";
import { join } from "node:path";
import { isatty } from "node:tty";
import { fileError } from "@slidewise/cli-common/errors";
import { readInto, withFile } from "@slidewise/cli-common/read-file";
import { printable } from "@slidewise/cli-common/terminal";
import type { TableStore } from "@slidewise/core";
import { replaceFile } from "@slidewise/launcher/replace-file";
import { mebibytes, tablesIn } from "./folder.ts";

/** Beyond this, the tables that were used longest ago are removed. */
export const MOST_CACHE_BYTES = 2 ** 32;

export interface FolderStore extends TableStore {
  /** Why the last table could not be written. No later one is tried. */
  failure?: Error;
}

/** The tables in a folder. Writing one, or failing to, is told on stderr. */
export function openTableStore(folder: string, mostBytes = MOST_CACHE_BYTES): FolderStore {
  const store: FolderStore = {
    has: (name) => existsSync(join(folder, name)),
    read(name, into) {
      let isWhole = false;
      try {
        const fills = (file: number): boolean => readInto(file, into).length === into.length;
        isWhole = withFile(join(folder, name), (file) => fstatSync(file).size === into.length && fills(file));
        utimesSync(join(folder, name), new Date(), new Date());
      } catch {
        // A table that cannot be read is built, and one that cannot be marked as used is only removed sooner.
      }
      return isWhole;
    },
    write(name, bytes) {
      if (store.failure || bytes.length > mostBytes) return;
      try {
        mkdirSync(folder, { recursive: true });
        const others = tablesIn(folder).filter((file) => file.name !== name);
        let held = others.reduce((sum, file) => sum + file.bytes, bytes.length);
        for (const file of others) {
          if (held <= mostBytes) break;
          rmSync(file.path, { force: true });
          held -= file.bytes;
        }
        replaceFile(join(folder, name), bytes);
        tell(`kept a table of ${mebibytes(bytes.length)} in ${folder}`);
      } catch (error) {
        store.failure = fileError("write", folder, error) as Error;
        tell(`${store.failure.message}, so tables are not kept`);
      }
    },
  };
  return store;
}

/** A worker's console could still hold the line when the process ends. On a terminal it replaces the status line. */
function tell(message: string): void {
  try {
    writeSync(2, `${isatty(2) ? "\r\x1b[K" : ""}slidewise: ${printable(message)}\n`);
  } catch {
    // Nobody is listening.
  }
}
