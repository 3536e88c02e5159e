import { lstatSync, readlinkSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { replaceFile } from "@slidewise/launcher/replace-file";
import { onFile } from "./errors.ts";

/** Replaces the file in one step, so that a failure or a kill leaves the old one. A link and a mode are kept. */
export function writeWhole(path: string, text: string): void {
  onFile("write", path, () => {
    // A device or a pipe is written to, not replaced.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(path, text);
    else replaceFile(targetOf(path), text);
  });
}

/** Where a chain of links ends, even if no file is there yet. */
function targetOf(path: string): string {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}
