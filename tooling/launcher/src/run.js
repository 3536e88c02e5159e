// node run.js ENTRY.ts [ARGUMENT...]
import { resolve } from "node:path";
import { launch } from "./launch.js";

const [entry] = process.argv.splice(2, 1);
if (!entry) {
  console.error("usage: node run.js ENTRY.ts [ARGUMENT...]");
  process.exit(2);
}
await launch(resolve(entry));
