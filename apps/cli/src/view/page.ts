import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { UsageError } from "@slidewise/cli-common/errors";

/** The text of each file by its address, such as `index.html`. */
export type Page = ReadonlyMap<string, string>;

/** The tarball has the built page beside its bundle. A checkout or a git-URL install has the sources. */
export async function loadPage(): Promise<Page> {
  const built = fileURLToPath(new URL("page", import.meta.url));
  if (existsSync(built)) return readFolder(built);
  const root = process.env.SLIDEWISE_ROOT;
  if (!root) throw new UsageError(`the page is missing from ${built}: install slidewise again`);
  const builder: { bundleFromSource(): Promise<Page> } = await import(
    pathToFileURL(join(root, "apps/web/bundle-from-source.js")).href
  );
  return builder.bundleFromSource();
}

function readFolder(folder: string): Page {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return new Map(files.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path), "utf8")]));
}
