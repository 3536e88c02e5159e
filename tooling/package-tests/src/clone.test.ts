import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, inject, test } from "vitest";
import { commandsWith } from "./docs.ts";
import { Project } from "./project.ts";

const SAMPLE_ANSWER = /^5\n(\d \d\n?){5}/m;

// These follow one user through one clone, in order.
let project: Project;
const inClone = (commands) => project.run("sh", "-ec", `cd clone\n${commands}`);

beforeAll(async () => {
  const scratch = inject("scratch");
  project = new Project(scratch);
  project.write("sample.txt", "2 3 hot _at");
  await project.run("git", "clone", "--quiet", join(scratch, "repository"), "clone");
});

test("the README's first commands solve both boards in a fresh clone", async () => {
  // The last one runs every other test.
  const { stdout } = await inClone(commandsWith("README.md", "npx").replace(/^.* test$/m, ""));
  expect(stdout).toMatch(SAMPLE_ANSWER);
  expect(stdout).toMatch(/^[UDLR]{26}$/m);
  expect((await inClone("git status --porcelain")).stdout).toBe("");
});

test("`npm --prefix` finds the user's file through a link to the clone", async () => {
  symlinkSync("clone", join(project.folder, "link"));
  const { stdout } = await project.run("npm", "--silent", "--prefix", "link", "run", "solve", "sample.txt");
  expect(stdout).toMatch(SAMPLE_ANSWER);
});

test("`pnpm build` builds", async () => {
  await inClone("pnpm build --filter @slidewise/core && test -f packages/core/dist/index.js");
});

test.each([
  ["git+file", "slidewise-monorepo"],
  ["--pack-destination", "@slidewise/cli"],
])("the global install with %s gives a command that works without the clone", async (words, name) => {
  await inClone(commandsWith("apps/cli/README.md", words));
  const away = "mv clone away; trap 'mv away clone' EXIT; slidewise solve sample.txt";
  expect((await project.run("sh", "-ec", away)).stdout).toMatch(SAMPLE_ANSWER);
  await project.run("npm", "uninstall", "--global", name);
  expect((await inClone("git status --porcelain")).stdout).toBe("");
});
