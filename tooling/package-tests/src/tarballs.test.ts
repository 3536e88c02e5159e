import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, inject, test } from "vitest";
import { codeBlocks } from "./docs.ts";
import { Project } from "./project.ts";
import { CLI, LIBRARIES, tarballOf } from "./workspace.ts";

const scratch = inject("scratch");
const specOf = (name) => `file:${tarballOf(scratch, name)}`;

describe.each([...LIBRARIES, CLI])("$name", ({ name, dependencies }) => {
  const tarball = tarballOf(scratch, name);

  test("holds a licence, a README, a changelog and types, and no tests", async () => {
    const files = (await execa("tar", ["-tzf", tarball])).stdout.split("\n");
    expect(files).toEqual(expect.arrayContaining(["package/LICENSE", "package/README.md", "package/CHANGELOG.md"]));
    expect(files).toContainEqual(expect.stringMatching(/index\.d\.ts$/));
    expect(files.filter((file) => /\.(test|bench)\./.test(file))).toEqual([]);
  });

  test("is clean under publint and attw", async () => {
    const lint = execa({ preferLocal: true });
    expect((await lint`publint run ${tarball} --strict`).stdout).toContain("All good");
    const types = await lint`attw ${tarball} --profile esm-only --no-definitely-typed`;
    expect(types.stdout).toContain("(ESM)");
  });

  test.skipIf(name === CLI.name)("compiles and runs its README's example with only its own dependencies", async () => {
    const own = [name, ...dependencies.filter((dependency) => dependency.startsWith("@slidewise/"))];
    const project = new Project(scratch, { dependencies: Object.fromEntries(own.map((each) => [each, specOf(each)])) });
    // Without hoisting, a package cannot import what only one of its dependencies has declared.
    const overrides = Object.fromEntries(LIBRARIES.map((library) => [library.name, specOf(library.name)]));
    project.write("pnpm-workspace.yaml", JSON.stringify({ hoist: false, overrides }));
    await project.run("pnpm", "install", "--no-frozen-lockfile");

    const examples = codeBlocks(join(project.folder, "node_modules", name, "README.md"), "js", "ts");
    expect(examples).toEqual([expect.stringContaining(`"${name}"`)]);
    project.write("example.ts", examples[0]);
    await project.compile(["example.ts"], "browser");
    await project.compile(["example.ts"], "node");
    const { stdout, stderr } = await project.run("node", "example.js");
    expect(stderr).toBe("");
    expect(stdout).not.toBe("");
  });
});

test.each([
  ["dist/THIRD-PARTY-NOTICES.txt", "commander"],
  ["dist/library/THIRD-PARTY-NOTICES.txt", "valibot"],
  ["dist/page/THIRD-PARTY-NOTICES.md", "@exodus/bytes"],
])("the CLI's %s has the licences of what is bundled beside it", async (file, bundled) => {
  const { stdout } = await execa("tar", ["-xzOf", tarballOf(scratch, CLI.name), `package/${file}`]);
  const notices = stdout
    .split(/^(?:Name:|##) (?=[@a-z])/m)
    .slice(1)
    .filter((notice) => !notice.startsWith("@slidewise/"));
  expect(notices.filter((notice) => notice.startsWith(bundled))).toHaveLength(1);
  expect(notices.filter((notice) => !/permission/i.test(notice))).toEqual([]);
});
