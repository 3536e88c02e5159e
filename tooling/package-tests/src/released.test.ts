import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle } from "@slidewise/launcher/bundle";
import { execaNode } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { CLI, RELEASED, ROOT } from "./workspace.ts";

test("a program written for the latest release prints what it printed then", async () => {
  const folder = mkdtempSync(join(tmpdir(), "slidewise-released-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // The CLI's export is built only when it is packed.
  const library = {
    name: "cli",
    resolveId: (id) => (id === CLI.name ? join(ROOT, "apps/workbench/src/index.ts") : null),
  };
  await bundle(join(RELEASED, "program.ts"), folder, { plugins: [library] });
  const { stdout } = await execaNode(join(folder, "main.js"), [join(RELEASED, "run.jsonl")]);
  expect(JSON.parse(stdout)).toEqual(JSON.parse(readFileSync(join(RELEASED, "transcript.json"), "utf8")));
});
