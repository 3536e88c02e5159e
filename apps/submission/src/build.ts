import { mkdirSync } from "node:fs";
import { replaceFile } from "@slidewise/launcher/replace-file";
import { buildSubmission, MAX_BYTES } from "./submission.ts";

// Paths start at the root of the checkout, where pnpm runs this.
const TARGET = "dist/submission.js";

try {
  const file = await buildSubmission("apps/submission/src/main.ts");
  mkdirSync("dist", { recursive: true });
  replaceFile(TARGET, file);
  console.log(`${TARGET}: ${file.length} of ${MAX_BYTES} bytes`);
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n${TARGET} was left as it was`);
  process.exitCode = 1;
}
