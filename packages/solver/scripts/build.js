// Runs after tsc.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { inlineWorker } from "./inline-workers.js";

for (const name of ["browser", "start.node"]) {
  const built = `dist/worker/${name}.js`;
  writeFileSync(built, await inlineWorker(readFileSync(built, "utf8"), resolve(`src/worker/${name}.ts`), true));
}
// The workers are inlined now.
for (const unused of ["worker/browser-worker", "worker/worker.node"]) {
  for (const extension of ["js", "d.ts"]) rmSync(`dist/${unused}.${extension}`);
}
