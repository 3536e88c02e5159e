// node run.js ENTRY.ts [ARGUMENT...]
// The program finds the checkout in `process.env.SLIDEWISE_ROOT`, and its own bundle in `process.argv[1]`.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { introduce } from "./cache.cjs";
import { exitWith } from "./exit-with.js";
import { cachedBundle } from "./launch.js";

const [entry] = process.argv.splice(2, 1);
if (!entry) {
  console.error("usage: node run.js ENTRY.ts [ARGUMENT...]");
  process.exit(2);
}
await import(pathToFileURL(introduce(await cachedBundle(resolve(entry)).catch(exitWith))).href);
