import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { build } from "rolldown";

const WORKER_URL = /(?<=new Worker\(\s*)new URL\("(\.\/[\w.-]+)\.[jt]s", import\.meta\.url\)/;
/** Weights and binaries: nearly all of a search's bytes, and plain data. */
const DATA_MODULE = /\/packages\/([\w-]+)\/src\/(.+\.generated)\.ts$/;
const WIDE_DATA = /beam[\\/]src[\\/]wide-data\.ts$/;

/**
 * Puts the whole of a worker's script in place of its address. No bundler then has to find it, and not all can.
 * @param {string} code A module that starts a worker.
 * @param {string} source The path of that module's source.
 * @param {boolean} [importsData] Whether the module imports the script's data from the published packages, and adds
 * it as the worker starts. A program that also searches on its own thread then ships that data once.
 * @returns {Promise<string>}
 */
export async function inlineWorker(code, source, importsData = false) {
  const [, name] = code.match(WORKER_URL) ?? [];
  if (!name) throw new Error(`${source} starts no worker`);
  const forNode = name.endsWith(".node");
  /** @type {string[]} */
  const data = [];
  const { output } = await build({
    input: resolve(dirname(source), `${name}.ts`),
    platform: forNode ? "node" : "browser",
    tsconfig: false,
    transform: { target: "es2022" },
    plugins: [leaveOutWideData(), importsData && leaveOutData(data)],
    write: false,
    output: { format: "esm", minify: true, codeSplitting: false },
  });
  // The name stands in stack traces for what would be the whole script.
  const script = JSON.stringify(`${output[0].code}\n//# sourceURL=slidewise-worker.js`);
  const address = forNode
    ? 'new URL("data:text/javascript;base64," + Buffer.from(script()).toString("base64"))'
    : '(address ??= URL.createObjectURL(new Blob([script()], { type: "text/javascript" })))';
  data.sort();
  const table = data.map((path, index) => `${JSON.stringify(path)}: data${index}`).join(", ");
  return [
    ...data.map((path, index) => `import * as data${index} from ${JSON.stringify(path)};`),
    code.replace(WORKER_URL, () => address),
    `const script = () => "const PACKAGE_DATA = " + JSON.stringify({ ${table} }) + ";" + ${script};`,
    forNode ? "" : "let address;\n",
  ].join("\n");
}

/**
 * Has each data module read its exports from `PACKAGE_DATA`.
 * @param {string[]} paths Gets the paths at which those modules are published.
 * @returns {import("rolldown").Plugin}
 */
function leaveOutData(paths) {
  return {
    name: "leave-out-data",
    load(id) {
      const [, owner, file] = id.replaceAll("\\", "/").match(DATA_MODULE) ?? [];
      if (!owner) return undefined;
      const path = `@slidewise/${owner}/${file}`;
      paths.push(path);
      const names = readFileSync(id, "utf8").match(/(?<=^export const )\w+/gm);
      return `export const { ${names} } = PACKAGE_DATA[${JSON.stringify(path)}];`;
    },
  };
}

/** For a worker's bundle. `supplyWideData` sends it that data when it is needed. */
export function leaveOutWideData() {
  return {
    name: "leave-out-wide-data",
    load: (/** @type {string} */ id) => (WIDE_DATA.test(id) ? "export const wideData = {};" : undefined),
  };
}

/** For vitest, since Node 20 cannot start a worker from TypeScript. */
export function inlineWorkers() {
  return {
    name: "inline-workers",
    enforce: /** @type {const} */ ("pre"),
    transform: (/** @type {string} */ code, /** @type {string} */ id) =>
      id.endsWith("/worker/start.node.ts") ? inlineWorker(code, id) : undefined,
  };
}
