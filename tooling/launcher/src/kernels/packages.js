// Which packages have WebAssembly kernels, and whether their committed binaries were made from today's sources.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { posix, resolve } from "node:path";
import { readJson } from "../cache.cjs";

/**
 * A package whose manifest has a `kernels` field. Paths start at `root`, and use `/` on every system.
 * @typedef {object} KernelPackage
 * @property {string} root
 * @property {string} name
 * @property {string} step The module that compiles its kernels.
 * @property {string[]} inputs The files and folders that decide the binaries.
 * @property {string} stamp The file that says what the last compile read and wrote.
 */

/** @typedef {{ inputs: string, outputs: Record<string, string> }} Stamp Hashes, of all inputs and of each output. */

/** Tests and generated files decide nothing, and editors leave files such as `.#index.ts`. */
const SOURCE = /^[^.].*(?<!\.(test|bench|generated))\.[jt]s$/;

/**
 * @param {string} root
 * @returns {KernelPackage[]}
 */
export function kernelPackages(root) {
  return readdirSync(resolve(root, "packages")).flatMap((name) => {
    const inPackage = (/** @type {string} */ path) => posix.join("packages", name, path);
    const manifest = resolve(root, inPackage("package.json"));
    const kernels = existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).kernels;
    if (!kernels) return [];
    const inputs = ["assembly", kernels.compile, ...(kernels.inputs ?? [])].map(inPackage);
    return [{ root, name, step: inPackage(kernels.compile), inputs, stamp: inPackage("kernels.json") }];
  });
}

/**
 * @param {KernelPackage} kernels
 * @returns {string[]}
 */
export function inputFiles({ root, inputs }) {
  /** @type {(path: string) => string[]} */
  const under = (path) =>
    statSync(resolve(root, path), { throwIfNoEntry: false })?.isDirectory()
      ? readdirSync(resolve(root, path)).flatMap((name) => under(`${path}/${name}`))
      : [path];
  return [...new Set(inputs.flatMap(under))].filter((path) => SOURCE.test(posix.basename(path))).sort();
}

/**
 * The absolute paths whose change can make the kernels stale. A folder changes when it gains a file.
 * @param {KernelPackage} kernels
 * @returns {string[]}
 */
export function watchedPaths(kernels) {
  const files = inputFiles(kernels);
  const paths = [
    ...files,
    ...files.map(posix.dirname),
    kernels.stamp,
    ...Object.keys(readStamp(kernels)?.outputs ?? {}),
  ];
  return [...new Set(paths)].map((path) => resolve(kernels.root, path));
}

/**
 * @param {KernelPackage} kernels
 * @returns {boolean}
 */
export function isStale(kernels) {
  const stamp = readStamp(kernels);
  if (stamp?.inputs !== hashOf(kernels.root, inputFiles(kernels))) return true;
  return Object.entries(stamp.outputs).some(([path, hash]) => hashOf(kernels.root, [path]) !== hash);
}

/**
 * @param {string} root
 * @param {string[]} files
 * @returns {string}
 */
export function hashOf(root, files) {
  const hash = createHash("sha256");
  for (const file of files) {
    const path = resolve(root, file);
    hash.update(`\0${file}\0`).update(existsSync(path) ? readFileSync(path) : "");
  }
  return hash.digest("hex").slice(0, 16);
}

/**
 * @param {KernelPackage} kernels
 * @returns {Stamp | undefined}
 */
function readStamp({ root, stamp }) {
  return readJson(resolve(root, stamp));
}
