import { accessSync, constants, existsSync, mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./root.js";
import { stampOf } from "./stamp.js";

/**
 * What was last built for an entry. The bundle is in the folder named `hash`.
 * @typedef {{ entry: string, sources: string[], stamp: string, hash: string }} Build
 */

/**
 * `await launch("/repo/apps/cli/src/main.ts")` runs that program in this process.
 * It finds the checkout in `process.env.SLIDEWISE_ROOT`, and its own bundle in `process.argv[1]`.
 * @param {string} entry
 * @returns {Promise<void>}
 */
export async function launch(entry) {
  const main = await cachedBundle(entry);
  process.env.SLIDEWISE_ROOT = ROOT;
  process.argv[1] = main;
  await import(pathToFileURL(main).href);
}

/**
 * The path of an up-to-date bundle of `entry`, built only if its sources have changed.
 * @param {string} entry
 * @param {string} cache
 * @returns {Promise<string>}
 */
export async function cachedBundle(entry, cache = writableCache()) {
  const folder = join(cache, relative(ROOT, entry).replace(/\W+/g, "-"));
  let build = lastBuild(folder);
  const bundled = build?.entry === entry && existsSync(join(folder, build.hash, "main.js"));
  if (!build || !bundled || build.stamp !== stampOf(build.sources)) {
    const { rebuild } = await import("./rebuild.js");
    build = await rebuild(entry, folder, bundled ? build : undefined);
  }
  return join(folder, build.hash, "main.js");
}

/**
 * @param {string} folder
 * @returns {Build | undefined}
 */
function lastBuild(folder) {
  try {
    return JSON.parse(readFileSync(join(folder, "build.json"), "utf8"));
  } catch {
    return undefined;
  }
}

/** @returns {string} */
function writableCache() {
  const local = join(ROOT, "node_modules", ".cache", "slidewise");
  try {
    mkdirSync(local, { recursive: true });
    accessSync(local, constants.W_OK);
    return local;
  } catch {
    // A global install belongs to another user.
    return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "slidewise");
  }
}
