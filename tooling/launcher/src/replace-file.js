import { writeFileSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";

/**
 * Replaces a file in one step, so that a failure or a kill leaves the old one whole.
 * @param {string} path
 * @param {string | Uint8Array} text
 * @returns {void}
 */
export function replaceFile(path, text) {
  // The library's own write takes a short write for a whole one, which is how a full disk first shows.
  writeFileAtomic.sync(path, "", { tmpfileCreated: (draft) => writeFileSync(draft, text) });
}
