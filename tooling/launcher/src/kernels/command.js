// pnpm kernels [PACKAGE...]
import { ROOT } from "../cache.cjs";
import { exitWith } from "../exit-with.js";
import { writeKernels } from "./compile.js";
import { kernelPackages } from "./packages.js";

const packages = kernelPackages(ROOT);
const known = packages.map(({ name }) => name);
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !known.includes(name));
if (unknown) exitWith(new Error(`"${unknown}" is not a package with kernels: ${known.join(", ")}`));
for (const kernels of packages) {
  if (wanted.length === 0 || wanted.includes(kernels.name)) await writeKernels(kernels).catch(exitWith);
}
