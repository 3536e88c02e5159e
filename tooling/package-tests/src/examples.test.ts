import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, inject, test } from "vitest";
import { codeBlocks } from "./docs.ts";
import { Project } from "./project.ts";
import { CLI, ROOT, tarballOf } from "./workspace.ts";

const PAGES = [
  "README.md",
  "apps/cli/README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
/** An example that imports a file beside it is for the workspace. Each library's own is run with its tarball. */
const EXAMPLES = PAGES.flatMap((page) =>
  codeBlocks(page, "js", "ts").flatMap((code) => (code.includes('from "./') ? [] : [{ page, code }])),
);

let project: Project;
beforeAll(async () => {
  const scratch = inject("scratch");
  project = new Project(scratch);
  await project.installLibraries("npm");
  await project.run("npm", "install", tarballOf(scratch, CLI.name));
});

test.each(EXAMPLES)("an example in $page compiles strictly", async ({ code }) => {
  project.write("example.ts", code);
  await expect(project.compile(["example.ts"])).resolves.toBeUndefined();
});

test("the README's game runs as JavaScript, installed by the npm recipe", async () => {
  project.write("game.js", codeBlocks("README.md", "js")[0]);
  expect(await project.run("node", "game.js")).toMatchObject({ stdout: expect.stringMatching(/\d/), stderr: "" });
});
