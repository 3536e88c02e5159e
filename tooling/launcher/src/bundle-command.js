// Brings the command's bundle up to date. Its last line of output is JSON: the bundle's path, and if kernels were compiled.
import { COMMAND, ROOT } from "./cache.cjs";
import { exitWith } from "./exit-with.js";
import { refreshKernels } from "./kernels/refresh.js";
import { cachedBundle } from "./launch.js";

const { compiled } = await refreshKernels(ROOT).catch(exitWith);
const main = await cachedBundle(COMMAND).catch(exitWith);
process.stdout.write(`\n${JSON.stringify({ main, compiled })}`);
