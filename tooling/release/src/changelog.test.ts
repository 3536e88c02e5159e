import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const UNRELEASED = "\n## Unreleased\n\n- Faster.\n\n  ## To upgrade\n";

test.each(["", "\n## 0.1.0\n\n- First.\n"])("unreleased changes go above %j, only while packing", (released) => {
  const root = fs.mkdtempSync(join(tmpdir(), "changelog-"));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const cwd = join(root, "packages/toy");
  const file = join(cwd, "CHANGELOG.md");
  fs.mkdirSync(cwd, { recursive: true });
  fs.mkdirSync(join(root, ".changeset"));
  fs.writeFileSync(join(cwd, "package.json"), '{ "name": "toy" }');
  fs.writeFileSync(join(root, ".changeset/a.md"), '---\n"toy": minor\n---\n\nFaster.\n\n## To upgrade\n');
  fs.writeFileSync(join(root, ".changeset/b.md"), '---\n"other": minor\n---\n\nElsewhere.\n');
  if (released) fs.writeFileSync(file, `# toy\n${released}`);
  const after = (step) => {
    execFileSync(process.execPath, [join(import.meta.dirname, "changelog.js"), step], { cwd });
    return fs.existsSync(file) && fs.readFileSync(file, "utf8");
  };

  // A pack that was interrupted is followed by a second `add`.
  expect([after("add"), after("add")]).toEqual(Array(2).fill(`# toy\n${UNRELEASED}${released}`));
  expect(after("remove")).toBe(released ? `# toy\n${released}` : false);
});
