import { basename, dirname } from "node:path";
import { isStale, kernelPackages, watchedPaths } from "./packages.js";

/**
 * Compiles each package whose kernels are older than their source. It throws if one cannot be compiled.
 * @param {string} root
 * @returns {Promise<{ compiled: boolean, watched: string[] }>} They are fresh until a watched path changes.
 */
export async function refreshKernels(root) {
  // A copy that was installed from git has no compiler, and nobody edits it.
  const packages = basename(dirname(root)) === "node_modules" ? [] : kernelPackages(root);
  let compiled = false;
  for (const kernels of packages) {
    while (isStale(kernels)) {
      console.error(`compiling the kernels of packages/${kernels.name}, whose source has changed`);
      await (await import("./compile.js")).writeKernels(kernels);
      compiled = true;
    }
  }
  return { compiled, watched: packages.flatMap(watchedPaths) };
}
