import fs from "node:fs";
import { join } from "node:path";
import { lookUp, ROOT, stampOf } from "./cache.cjs";
import { hashOf } from "./kernels/packages.js";
import { refreshKernels } from "./kernels/refresh.js";
import { replaceFile } from "./replace-file.js";

/** @typedef {import("./cache.cjs").Build} Build */

/** An older bundle may still be running, and loads its chunks late, so it is kept this long after its last use. */
const KEEP_MS = 7 * 24 * 3600 * 1000;

/** These decide what a bundle holds without being part of it. */
const SETTINGS = ["../../../pnpm-lock.yaml", "bundle.js", "workspace.js"];

/**
 * The path of an up-to-date bundle of `entry`, built only if its sources have changed. Stale kernels are compiled first.
 * Everything appears by an atomic rename, so any number of processes may do this at once.
 * @param {string} entry
 * @param {string} [cache]
 * @returns {Promise<string>}
 */
export async function cachedBundle(entry, cache) {
  const { folder, last, main } = lookUp(entry, cache);
  if (main) return main;
  const { watched } = await refreshKernels(ROOT);
  const kernels = { watched, stamp: stampOf(watched) };
  fs.mkdirSync(folder, { recursive: true });
  const scratch = fs.mkdtempSync(join(folder, "scratch-"));
  try {
    let build = last && describe(entry, last.sources);
    if (!build || !fs.existsSync(join(folder, build.hash, "main.js"))) {
      build = await bundleSettled(entry, join(scratch, "bundle"));
      publish(join(scratch, "bundle"), join(folder, build.hash));
    }
    replaceFile(join(folder, "build.json"), JSON.stringify({ ...build, kernels }));
    prune(folder, [build.hash, last?.hash ?? build.hash]);
    return join(folder, build.hash, "main.js");
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/**
 * Bundles again if a source was saved meanwhile, or the old code would be cached under the new hash.
 * @param {string} entry
 * @param {string} folder
 * @returns {Promise<Build>}
 */
async function bundleSettled(entry, folder) {
  const { bundle } = await import("./bundle.js");
  for (;;) {
    fs.rmSync(folder, { recursive: true, force: true });
    const began = Date.now();
    const sources = await bundle(entry, folder);
    const build = describe(entry, [...sources.sort(), ...SETTINGS.map((file) => join(import.meta.dirname, file))]);
    const changes = sources.map((file) => fs.statSync(file).ctimeMs);
    if (changes.some((time) => time > began + 1 && time <= Date.now())) continue;
    return build;
  }
}

/**
 * @param {string} entry
 * @param {string[]} sources
 * @returns {Build}
 */
function describe(entry, sources) {
  return { entry, sources, stamp: stampOf(sources), hash: hashOf(ROOT, sources) };
}

/**
 * @param {string} from
 * @param {string} to
 * @returns {void}
 */
function publish(from, to) {
  try {
    fs.renameSync(from, to);
  } catch (error) {
    // Another process got there first with the same bundle.
    if (!fs.existsSync(join(to, "main.js"))) throw error;
  }
}

/**
 * @param {string} folder
 * @param {string[]} inUse
 * @returns {void}
 */
function prune(folder, inUse) {
  const now = new Date();
  for (const name of fs.readdirSync(folder)) {
    const path = join(folder, name);
    const age = now.getTime() - (fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity);
    if (inUse.includes(name)) fs.utimesSync(path, now, now);
    else if (age > KEEP_MS) fs.rmSync(path, { recursive: true, force: true });
  }
}
