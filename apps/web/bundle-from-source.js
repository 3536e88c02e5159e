import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { ROOT } from "../../tooling/launcher/src/cache.cjs";
import { workspacePackages } from "../../tooling/launcher/src/workspace.js";

/**
 * The page's files by address, built in memory. A git-URL install has no Vite, so `slidewise view` uses this there.
 *
 * Each bundle takes the address at which the source asks for it, so index.html and `new Worker` need no rewriting.
 * @returns {Promise<Map<string, string>>}
 */
export async function bundleFromSource() {
  const pathOf = (/** @type {string} */ file) => fileURLToPath(new URL(file, import.meta.url));
  const { output } = await build({
    input: {
      "src/main.ts": pathOf("src/main.ts"),
      "src/browser-worker.ts": pathOf("../../packages/solver/src/worker/browser-worker.ts"),
    },
    platform: "browser",
    tsconfig: false,
    // Only Vite has it, and the page never loads it under `slidewise view`.
    external: ["virtual:pwa-register"],
    plugins: [workspacePackages(ROOT)],
    write: false,
    output: { format: "esm", entryFileNames: "[name]", chunkFileNames: "src/[hash].js" },
  });
  const styles = readdirSync(pathOf("src/styles")).map((name) => `src/styles/${name}`);
  const files = new Map(["index.html", ...styles].map((file) => [file, readFileSync(pathOf(file), "utf8")]));
  files.set("logo.svg", readFileSync(pathOf("public/logo.svg"), "utf8"));
  for (const chunk of output) if (chunk.type === "chunk") files.set(chunk.fileName, chunk.code);
  return files;
}
