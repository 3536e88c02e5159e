#!/usr/bin/env node
// `pnpm build` at the root. It is a command and not a script there, because npm runs a whole install inside a git
// dependency that has a script named `build`, and `npm install --global` then links to a folder that it deletes.
import { spawnSync } from "node:child_process";

const { status } = spawnSync("turbo", ["run", "build", ...process.argv.slice(2)], {
  stdio: "inherit",
  shell: process.platform === "win32",
});
process.exit(status ?? 1);
