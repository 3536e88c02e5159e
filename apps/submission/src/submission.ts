import { type OutputOptions, rolldown } from "rolldown";
import { foreignNames } from "./foreign-names.ts";
import { pack } from "./pack.ts";

/** The contest's limit on source. */
export const MAX_BYTES = 65_536;
const OLDEST_NODE = "node12";
/** What Node 12 lacks and older-node.ts does not supply. */
const NEWER_BUILT_INS =
  /\.(findLast(Index)?|to(Sorted|Reversed|Spliced)|with|replaceAll|hasOwn|groupBy)\(|\b(structuredClone|WeakRef|Abort(Signal|Controller))\b/;

/** `await buildSubmission("src/main.ts")` is the text of the contest file. Throws if it is over `maxBytes`. */
export async function buildSubmission(entry: string, maxBytes = MAX_BYTES): Promise<string> {
  const file = pack((await bundleProgram(entry)).code);
  if (file.length <= maxBytes) return file;
  throw new RangeError(
    `the submission takes ${file.length} bytes, ${file.length - maxBytes} more than the ${maxBytes} allowed`,
  );
}

/** The program as one minified script, and the source files that have code in it. */
export async function bundleProgram(entry: string): Promise<{ code: string; sources: string[] }> {
  const bundle = await rolldown({
    input: entry,
    platform: "node",
    tsconfig: false,
    transform: { target: OLDEST_NODE },
    // An import that is left over would be missing at the judge.
    onLog: (level, log, report) => report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
  });
  try {
    const generate = async (minify: OutputOptions["minify"]) =>
      (await bundle.generate({ format: "cjs", strict: true, comments: false, minify })).output[0];
    const compress = { target: OLDEST_NODE };
    const readable = (await generate({ compress })).code;
    const [newer] = readable.match(NEWER_BUILT_INS) ?? [];
    if (newer) throw new Error(`the submission uses ${newer}, which a judge's Node 12 lacks`);
    const mangleProps = { include: /^[a-z]/, reserved: foreignNames(readable) };
    const { code, modules } = await generate({ compress, mangleProps });
    return {
      // Before 14.18, `require` does not know the prefix.
      code: code.replace(/(?<=require\(["`])node:/g, ""),
      sources: Object.keys(modules).filter((source) => modules[source].renderedLength > 0),
    };
  } finally {
    await bundle.close();
  }
}
