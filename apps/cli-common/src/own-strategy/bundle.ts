import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { workspacePackages } from "@slidewise/launcher/workspace";
import { onFile, UsageError } from "../errors.ts";

const BUNDLED = "slidewise-strategy.mjs";

/**
 * A user's file and all that it imports, as one module that lasts as long as this process. `root` is the checkout that
 * lends it the `@slidewise` packages.
 */
export async function bundleStrategy(file: string, root = process.env.SLIDEWISE_ROOT): Promise<string> {
  // As `bench` hands it to each case.
  if (file.endsWith(BUNDLED)) return file;
  const stats = onFile("read", file, () => statSync(file));
  if (!stats.isFile()) throw new UsageError(`${file} is not a file, so it cannot be a strategy`);
  const folder = mkdtempSync(join(tmpdir(), "slidewise-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const { build } = await import("rolldown");
  const place = { url: pathToFileURL(file).href, dirname: dirname(file), filename: file };
  const define = Object.fromEntries(
    Object.entries(place).map(([key, value]) => [`import.meta.${key}`, JSON.stringify(value)]),
  );
  await build({
    input: file,
    cwd: dirname(file),
    platform: "node",
    tsconfig: false,
    transform: { target: "node20", define },
    plugins: root ? [workspacePackages(root)] : [],
    onLog: (_, log, report) => log.code === "UNRESOLVED_IMPORT" && report("error", log),
    output: { file: join(folder, BUNDLED), format: "esm", codeSplitting: false },
  }).catch((error: Error) => {
    const cause = stripVTControlCharacters(error.message).replace(/^Build failed.*\s*|[\u2500-\u257F]/g, "");
    throw new UsageError(`cannot load ${file}: ${cause.split("\n").slice(0, 2).join(" ").replace(/ +/g, " ")}`);
  });
  return join(folder, BUNDLED);
}
