import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "../bundle.js";
import { replaceFile } from "../replace-file.js";
import { hashOf, inputFiles } from "./packages.js";

/** @typedef {import("./packages.js").KernelPackage} KernelPackage */

/**
 * Compiles a package's kernels, and writes them with their stamp.
 * @param {KernelPackage} kernels
 * @returns {Promise<void>}
 */
export async function writeKernels(kernels) {
  const { root, stamp } = kernels;
  // Taken first, so that a source saved during the compile leaves the kernels stale.
  const inputs = hashOf(root, inputFiles(kernels));
  const files = Object.entries(await compileKernels(kernels));
  for (const [path, text] of files) replaceFile(resolve(root, path), text);
  const outputs = Object.fromEntries(files.map(([path]) => [path, hashOf(root, [path])]));
  replaceFile(resolve(root, stamp), `${JSON.stringify({ inputs, outputs }, null, 2)}\n`);
}

/**
 * Runs a package's compile step.
 * @param {KernelPackage} kernels
 * @returns {Promise<Record<string, string>>} The text of each generated file, by path.
 */
export async function compileKernels(kernels) {
  const compile = await compilerFor(kernels);
  const folder = mkdtempSync(join(tmpdir(), "slidewise-kernels-"));
  try {
    await bundle(resolve(kernels.root, kernels.step), folder);
    /** @type {{ default: import("./tools.ts").CompileStep }} */
    const step = await import(pathToFileURL(join(folder, "main.js")).href);
    return await step.default({ root: kernels.root, compile });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * @param {KernelPackage} kernels
 * @returns {Promise<import("./tools.ts").KernelTools["compile"]>}
 */
async function compilerFor(kernels) {
  const { root, name } = kernels;
  const asc = await import("assemblyscript/asc").catch((cause) => {
    throw new Error(
      `the kernels of packages/${name} need compiling, and AssemblyScript is missing: run \`pnpm install\``,
      {
        cause,
      },
    );
  });
  const inputs = new Set(inputFiles(kernels).map((file) => resolve(root, file)));
  return async (entry, flags, derived = {}) => {
    let binary = Buffer.alloc(0);
    /** @type {string[]} */
    const unlisted = [];
    const { error, stderr } = await asc.main(
      [entry, "--baseDir", root, ...flags.split(" "), "--outFile", "kernel.wasm"],
      {
        readFile(file, folder) {
          const path = resolve(folder, file);
          if (basename(file) in derived) return derived[basename(file)];
          if (!existsSync(path)) return null;
          if (!inputs.has(path)) unlisted.push(path);
          return readFileSync(path, "utf8");
        },
        writeFile(_, contents) {
          binary = Buffer.from(contents);
        },
      },
    );
    if (error) throw new Error(`${entry} does not compile:\n${stderr}`);
    if (unlisted.length > 0) {
      throw new Error(`${entry} reads ${unlisted}, which "kernels.inputs" in packages/${name}/package.json must list`);
    }
    return binary;
  };
}
