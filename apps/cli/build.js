// Bundles the command and the library for the tarball, with the workspace's packages inside.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { bundle } from "@slidewise/launcher/bundle";
import license from "rollup-plugin-license";

/** Other people's packages may be bundled only with their notices. */
const notices = (/** @type {string} */ folder) =>
  license({ thirdParty: { output: resolve(folder, "THIRD-PARTY-NOTICES.txt") } });

rmSync("dist", { recursive: true, force: true });
await bundle(resolve("src/main.ts"), "dist", { relocatable: true, plugins: [notices("dist")] });
await bundle(resolve("../workbench/src/index.ts"), "dist/library", { plugins: [notices("dist/library")] });
writeFileSync("dist/main.js", `#!/usr/bin/env node\n${readFileSync("dist/main.js", "utf8")}`);
