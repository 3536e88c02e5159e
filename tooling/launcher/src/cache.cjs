// All that a start needs if nothing has changed. It is CommonJS, since loading the first ES module takes Node 5 to 10 ms.
const { accessSync, constants, existsSync, mkdirSync, readFileSync, statSync } = require("node:fs");
const { join, relative, resolve } = require("node:path");

/**
 * What was last built for an entry. The bundle is in the folder named `hash`.
 * @typedef {{ entry: string, sources: string[], stamp: string, hash: string }} Build
 */

/**
 * The files that the kernels are compiled from and to, as they were when the kernels were last found fresh.
 * @typedef {{ watched: string[], stamp: string }} KernelWatch
 */

/** The checkout, or the installed copy of it. */
const ROOT = resolve(__dirname, "../../..");
/** The `slidewise` command's source. */
const COMMAND = join(ROOT, "apps/cli/src/main.ts");

/**
 * The folder of an entry's bundles, its last build, and that build's `main` if no source has changed since.
 * @param {string} entry
 * @param {string} cache
 * @returns {{ folder: string, last?: Build, main?: string }}
 */
function lookUp(entry, cache = writableCache()) {
  const folder = join(cache, relative(ROOT, entry).replace(/\W+/g, "-"));
  /** @type {(Build & { kernels?: KernelWatch }) | undefined} */
  const last = readJson(join(folder, "build.json"));
  if (last?.entry !== entry || !last.kernels) return { folder };
  const main = join(folder, last.hash, "main.js");
  if (!existsSync(main)) return { folder };
  const isFresh = last.stamp === stampOf(last.sources) && last.kernels.stamp === stampOf(last.kernels.watched);
  return isFresh ? { folder, last, main } : { folder, last };
}

/**
 * Changes whenever one of the files does, and is much quicker to take than their hash.
 * @param {string[]} files
 * @returns {string}
 */
function stampOf(files) {
  return files
    .map((file) => statSync(file, { throwIfNoEntry: false }))
    .map((stats) => `${stats?.size}@${stats?.ctimeMs}`)
    .join();
}

/**
 * Tells a bundle where the checkout is, and where it is itself.
 * @param {string} main
 * @returns {string}
 */
function introduce(main) {
  process.env.SLIDEWISE_ROOT = ROOT;
  process.argv[1] = main;
  return main;
}

/**
 * Nothing if the file is missing or damaged, as by a merge that has left it in conflict.
 * @param {string} path
 */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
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
    return join(process.env.XDG_CACHE_HOME || join(require("node:os").homedir(), ".cache"), "slidewise");
  }
}

module.exports = { COMMAND, introduce, lookUp, ROOT, readJson, stampOf };
