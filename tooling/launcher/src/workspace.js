import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Resolves `@slidewise/*` by the workspace's own manifests, since a git-URL install links none of the packages.
 * @param {string} root
 * @returns {import("rolldown").Plugin}
 */
export function workspacePackages(root) {
  return {
    name: "workspace-packages",
    resolveId: {
      filter: { id: /^@slidewise\// },
      handler(id) {
        const [, name, ...subpath] = id.split("/");
        for (const group of ["packages", "apps", "tooling"]) {
          const manifest = join(root, group, name, "package.json");
          if (!existsSync(manifest)) continue;
          const target = JSON.parse(readFileSync(manifest, "utf8")).exports?.[[".", ...subpath].join("/")];
          if (typeof target === "string") return this.resolve(join(root, group, name, target));
        }
        return null;
      },
    },
  };
}
