import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
/** A program that follows the user docs of the latest release, with its input and what it printed. */
export const RELEASED = join(ROOT, "tooling/package-tests/released");

export interface Published {
  readonly name: string;
  readonly version: string;
  readonly folder: string;
  readonly dependencies: readonly string[];
}

export const CLI = describe("apps/cli");
export const LIBRARIES = readdirSync(join(ROOT, "packages"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => describe(`packages/${name}`));

/** The packages share one version. */
export function tarballOf(scratch: string, name: string): string {
  return join(scratch, "vendor", `${name.replace("@slidewise/", "slidewise-")}-${CLI.version}.tgz`);
}

function describe(path: string): Published {
  const folder = join(ROOT, path);
  const { name, version, dependencies = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return { name, version, folder, dependencies: Object.keys(dependencies) };
}
