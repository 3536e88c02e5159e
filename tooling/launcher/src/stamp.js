import { statSync } from "node:fs";

/**
 * Changes whenever one of the files does, and is much quicker to take than their hash.
 * @param {string[]} files
 * @returns {string}
 */
export function stampOf(files) {
  return files
    .map((file) => statSync(file, { throwIfNoEntry: false }))
    .map((stats) => `${stats?.size}@${stats?.ctimeMs}`)
    .join();
}
