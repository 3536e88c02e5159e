import { build } from "rolldown";
import { pack } from "./pack.ts";

/** The contest's limit on source. */
export const MAX_BYTES = 65_536;

/** `await buildSubmission("src/main.ts")` is the text of the contest file. Throws if it is over `maxBytes`. */
export async function buildSubmission(entry: string, maxBytes = MAX_BYTES): Promise<string> {
  const { output } = await build({
    input: entry,
    write: false,
    tsconfig: false,
    transform: { target: "es2022" },
    // An import that is left over would be missing at the judge.
    onLog: (level, log, report) => report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
    output: { format: "iife", minify: true, strict: true },
  });
  const file = pack(output[0].code);
  if (file.length <= maxBytes) return file;
  throw new RangeError(
    `the submission takes ${file.length} bytes, ${file.length - maxBytes} more than the ${maxBytes} allowed`,
  );
}
