import { cpSync, existsSync, mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import type {} from "vitest";
import type { TestProject } from "vitest/node";
import { commandsWith } from "./docs.ts";
import { CLI, ROOT } from "./workspace.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** A folder outside the checkout. It holds the tarballs in `vendor`, and a git repository in `repository`. */
    scratch: string;
  }
}

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const scratch = mkdtempSync(join(tmpdir(), "slidewise-packages-"));
  const clean = (): Promise<void> => rm(scratch, { recursive: true, force: true });
  try {
    await commitWorkingTree(join(scratch, "repository"));
    const packLibraries = commandsWith("packages/solver/README.md", "--pack-destination");
    await execa("sh", ["-ec", packLibraries], { cwd: ROOT, env: { PROJECT: scratch } });
    await execa("pnpm", ["pack", "--pack-destination", join(scratch, "vendor")], { cwd: CLI.folder });
  } catch (error) {
    await clean();
    throw error;
  }
  project.provide("scratch", scratch);
  return clean;
}

/** An install from the checkout's own URL would miss uncommitted work, and so test other code than the tarballs hold. */
async function commitWorkingTree(repository: string): Promise<void> {
  const { stdout } = await execa("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: ROOT,
  });
  for (const file of stdout.split("\0")) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  }
  // Inside a git hook, these variables would point the commands below at the checkout.
  const git = execa({
    cwd: repository,
    env: { GIT_DIR: undefined, GIT_INDEX_FILE: undefined, GIT_WORK_TREE: undefined },
  });
  await git`git init --quiet`;
  await git`git add .`;
  await git`git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit --quiet --message=Snapshot`;
}
