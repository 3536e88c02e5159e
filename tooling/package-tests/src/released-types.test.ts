import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { Project } from "./project.ts";
import { CLI, LIBRARIES, RELEASED, tarballOf } from "./workspace.ts";

test("a program written for the latest release compiles against the tarballs, and prints what it did", async () => {
  const scratch = inject("scratch");
  const project = new Project(scratch);
  const tarballs = [...LIBRARIES, CLI].map(({ name }) => tarballOf(scratch, name));
  await project.run("npm", "install", ...tarballs);
  cpSync(RELEASED, project.folder, { recursive: true });
  await project.compile(["program.ts"]);
  const { stdout } = await project.run("node", "program.js", "run.jsonl");
  expect(JSON.parse(stdout)).toEqual(JSON.parse(readFileSync(join(RELEASED, "transcript.json"), "utf8")));
});
