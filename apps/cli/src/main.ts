import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import { needsRestart } from "./solve/address-space.ts";
import { isShort, searchThread } from "./solve/search-thread.ts";

// pnpm runs a script at the root of the checkout, but the user's paths start where the user is.
const { INIT_CWD, npm_package_json: manifest, npm_package_name: owner } = process.env;
if (INIT_CWD && owner === "slidewise-monorepo" && manifest && realpathSync(dirname(manifest)) === process.cwd())
  process.chdir(INIT_CWD);

// npm needs a `--` before a script's options, and pnpm hands it on.
const args = process.argv.slice(2);
if (args[1] === "--" && args[2]?.startsWith("--")) args.splice(1, 1);

if (["solve", "prove", "review", "tables"].includes(args[0]) && needsRestart())
  import("./solve/restart.ts").then(({ restart }) => restart(args));
else {
  // A thread takes as long to start as the rest of the program takes to load, so the two overlap.
  const limit = Number(/ --time-limit[= ](\S+)/.exec(args.join(" "))?.[1] ?? Infinity);
  if (args[0] === "solve" && !isShort(limit) && !args.includes("--all")) searchThread();
  import("./commands.ts").then(({ run }) => run(args));
}
