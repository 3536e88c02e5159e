import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "rolldown";
import { COMMAND, ROOT } from "./cache.cjs";
import { workspacePackages } from "./workspace.js";

/**
 * `await bundle("/repo/apps/cli/src/main.ts", "dist")` writes `dist/main.js` and its chunks, with every dependency in them.
 * @param {string} entry
 * @param {string} folder
 * @param {object} options
 * @param {boolean} [options.relocatable] It then finds rolldown by name, wherever it is installed.
 * @param {import("rolldown").RolldownPluginOption[]} [options.plugins]
 * @returns {Promise<string[]>} The source files that went in, but for those of libraries.
 */
export async function bundle(entry, folder, { relocatable = false, plugins = [] } = {}) {
  /** @type {string[]} */
  let sources = [];
  /** @type {import("rolldown").Plugin} */
  const listSources = {
    name: "list-sources",
    buildEnd() {
      sources = [...this.getModuleIds()].filter((id) => isAbsolute(id) && !relative(ROOT, id).includes("node_modules"));
    },
  };
  // The command races a clock, and Node loads CommonJS in half the time. Other programs may await at the top level.
  const type = entry === COMMAND ? "commonjs" : "module";
  await build({
    input: { main: entry },
    // Paths in the output then do not depend on where the command was first run.
    cwd: ROOT,
    // Rolldown is native code, so a program that uses it loads the installed copy.
    external: ["rolldown"],
    platform: "node",
    // The shared tsconfig is a workspace package, so a git-URL install cannot resolve it.
    tsconfig: false,
    transform: { target: "node20" },
    plugins: [...plugins, workspacePackages(ROOT), workerEntries(), listSources],
    onLog(level, log, report) {
      report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log);
    },
    output: {
      dir: resolve(folder),
      format: type,
      paths: relocatable ? {} : { rolldown: pathToFileURL(createRequire(import.meta.url).resolve("rolldown")).href },
      strict: true,
      comments: { jsdoc: false },
      // Node 22.8 and later then keep the bytecode of the chunks that each thread loads.
      intro: ({ isEntry }) => (isEntry && type === "commonjs" ? 'require("node:module").enableCompileCache?.();' : ""),
    },
  });
  writeFileSync(resolve(folder, "package.json"), `{ "type": "${type}" }\n`);
  return sources;
}

/**
 * Gives the target of `new Worker(new URL("./worker.ts", import.meta.url))` a chunk of its own, as Vite does.
 * @returns {import("rolldown").Plugin}
 */
function workerEntries() {
  const reference = /(?<=new Worker\(\s*)new URL\("(\.[^"]+\.ts)", import\.meta\.url\)/g;
  return {
    name: "worker-entries",
    transform: {
      filter: { code: "new Worker(" },
      handler(code, id) {
        return code.replace(reference, (_, path) => {
          const chunk = this.emitFile({ type: "chunk", id: resolve(dirname(id), path) });
          return `new URL(import.meta.ROLLUP_FILE_URL_${chunk})`;
        });
      },
    },
  };
}
