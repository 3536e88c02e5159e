import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { buildSubmission, MAX_BYTES } from "./submission.ts";

// Paths start at the root of the checkout, where pnpm runs this.
const TARGET = "dist/submission.js";

// After a failed build, an older file must not be there to be submitted by mistake.
rmSync(TARGET, { force: true });
try {
  const file = await buildSubmission("apps/submission/src/main.ts");
  mkdirSync("dist", { recursive: true });
  writeFileSync(TARGET, file);
  console.log(`${TARGET}: ${file.length} of ${MAX_BYTES} bytes`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
