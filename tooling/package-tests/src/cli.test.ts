import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { commandsWith } from "./docs.ts";
import { Project } from "./project.ts";
import { CLI, tarballOf } from "./workspace.ts";

const scratch = inject("scratch");
const SOURCES = { tarball: tarballOf(scratch, CLI.name), git: `git+${pathToFileURL(join(scratch, "repository"))}` };

/** Fetches `url` and every script, worker, style and picture that it names. Returns their text. */
async function crawl(url, seen = new Set()) {
  if (seen.has(url)) return "";
  seen.add(url);
  const response = await fetch(url);
  expect(response.status, url).toBe(200);
  let text = await response.text();
  const references = /(?:src=|href=|from ?|new URL\()["'`]([\w./-]+\.(?:js|ts|css|svg))["'`]/g;
  for (const [, path] of text.matchAll(references)) text += await crawl(new URL(path, url).href, seen);
  return text;
}

describe.each([
  ["npm", "tarball"],
  ["pnpm", "tarball"],
  ["npm", "git"],
  ["pnpm", "git"],
])("installed by %s from %s", (manager, source) => {
  let project: Project;
  beforeAll(async () => {
    project = new Project(scratch);
    await project.run(manager, "add", SOURCES[source]);
    project.write("sample.txt", "2 3 hot _at");
    project.write("sample.answer", "L2DR2UL2");
  });

  test("solves a board on two threads", async () => {
    project.write("large.txt", (await project.run("slidewise", "generate", "2", "--size", "6x6")).stdout);
    const { stdout, stderr } = await project.run("slidewise", "solve", "large.txt", "--threads", "2");
    // A thread that fails to start costs no answer, and shows only as a warning.
    expect(stderr).toBe("");
    project.write("large.answer", stdout);
    expect((await project.run("slidewise", "check", "large.txt", "large.answer")).stdout).toMatch(/^Score = [1-9]/);
  });

  test.runIf(source === "tarball")("runs its README's example", async () => {
    const example = commandsWith("apps/cli/README.md", "slidewise generate");
    expect((await project.run("sh", "-ec", example)).stdout).toMatch(/^Score = [1-9]/);
  });

  test("serves the page, its solver and the case", async () => {
    const view = project.run("slidewise", "view", "sample.txt", "sample.answer");
    onTestFinished(async () => {
      view.kill();
      await view.catch(() => {});
    });
    const url = String(await Promise.race([once(view.stdout, "data"), view])).trim();
    const seen = new Set();
    expect(await crawl(url, seen)).toContain('name="slidewise-cases" content="cases"');
    expect([...seen]).toContainEqual(expect.stringContaining("worker"));
    const { id } = await (await fetch(`${url}cases/index.json`)).json();
    expect(await (await fetch(`${url}cases/${id}/0.json`)).json()).toMatchObject({
      name: "sample.txt",
      answer: "L2DR2UL2",
    });
  });

  test.runIf(source === "tarball")("reads a run through its export", async () => {
    await project.run("slidewise", "bench", "sample.txt", "--strategy", "greedy", "--out", "sample.jsonl");
    const script = `import { readRun } from "${CLI.name}"; console.log(readRun("sample.jsonl").cases[0].solver);`;
    expect((await project.run("node", "--input-type=module", "-e", script)).stdout).toBe("greedy");
  });
});
