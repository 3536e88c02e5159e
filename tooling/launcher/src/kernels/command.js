// pnpm kernels [PACKAGE...], or --if-stale before a build that does not go through the launcher.
import { ROOT } from "../cache.cjs";
import { exitWith } from "../exit-with.js";
import { kernelPackages } from "./packages.js";
import { refreshKernels } from "./refresh.js";

const args = process.argv.slice(2);
await (args[0] === "--if-stale" ? refreshKernels(ROOT) : compileNamed(args)).catch(exitWith);

/**
 * @param {string[]} names With none, every package is compiled.
 * @returns {Promise<void>}
 */
async function compileNamed(names) {
  const packages = kernelPackages(ROOT);
  const known = packages.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`"${unknown}" is not a package with kernels: ${known.join(", ")}`);
  const { writeKernels } = await import("./compile.js");
  for (const kernels of packages) if (names.length === 0 || names.includes(kernels.name)) await writeKernels(kernels);
}
