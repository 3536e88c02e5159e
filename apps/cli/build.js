// Bundles the command and the library for the tarball, with the workspace's packages inside.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { bundle } from "@slidewise/launcher/bundle";

rmSync("dist", { recursive: true, force: true });
await bundle(resolve("src/main.ts"), "dist", { relocatable: true });
await bundle(resolve("../workbench/src/index.ts"), "dist/library");
writeFileSync("dist/main.js", `#!/usr/bin/env node\n${readFileSync("dist/main.js", "utf8")}`);
