// `pnpm test:nodes` tries the oldest and newest versions of Node that we promise. It needs micromamba, to fetch them.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { codeBlocks } from "./docs.ts";
import { Project } from "./project.ts";
import { CLI, ROOT, tarballOf } from "./workspace.ts";

const scratch = inject("scratch");
/** On the board below, the beam's narrowest run stays under the first, and greedy is far over the second. */
const MOST_BY_BEAM = 190;
const MOST_WITHOUT_BEAM = 400;

let project: Project;
beforeAll(async () => {
  project = new Project(scratch);
  await project.installLibraries("npm");
  await project.run("npm", "install", tarballOf(scratch, CLI.name));
  await project.run("sh", "-ec", "slidewise generate 2 --size 9x7 > board.txt");
  await execa("pnpm", ["submission"], { cwd: ROOT });
  for (const name of ["alone.cjs", "alone.mjs"]) cpSync(join(ROOT, "dist/submission.js"), join(project.folder, name));
});

/** Puts that Node first on the project's PATH, and gives the way back. */
async function useNode(spec) {
  const prefix = join(scratch, spec.replace(/\W/g, "-"));
  await execa("micromamba", [
    "create",
    "--yes",
    "--prefix",
    prefix,
    "--override-channels",
    "--channel",
    "conda-forge",
    spec,
  ]);
  project.path.unshift(join(prefix, "bin"));
  expect((await project.run("sh", "-c", "command -v node")).stdout).toBe(join(prefix, "bin/node"));
  return () => void project.path.shift();
}

/** Runs a command that answers board.txt, and checks the answer. */
async function solved(command) {
  const { stdout, stderr } = await project.run("sh", "-ec", `${command} < board.txt`);
  project.write("answer.txt", stdout);
  await execa(process.execPath, ["node_modules/.bin/slidewise", "check", "board.txt", "answer.txt"], {
    cwd: project.folder,
  });
  return { moves: Number.parseInt(stdout, 10), stderr };
}

describe.each(["nodejs=20.19", "nodejs=22.12", "nodejs"])("%s", (spec) => {
  beforeAll(() => useNode(spec));

  test.each(["slidewise", `node "${join(ROOT, "tooling/launcher/src/slidewise.cjs")}"`])(
    "%s solves and benchmarks",
    async (command) => {
      const { moves, stderr } = await solved(`${command} solve --threads 2 --time-limit 8`);
      expect(stderr).toBe("");
      expect(moves).toBeLessThanOrEqual(MOST_BY_BEAM);
      const bench = `rm -f run.jsonl; ${command} bench board.txt --strategy greedy --out run.jsonl`;
      expect((await project.run("sh", "-ec", bench)).stdout).toContain("greedy");
    },
  );

  test("the library plays the README's game", async () => {
    project.write("game.js", codeBlocks("README.md", "js")[0]);
    expect(await project.run("node", "game.js")).toMatchObject({ stdout: expect.stringMatching(/\d/), stderr: "" });
  });
});

describe.each([
  ["nodejs=12", MOST_WITHOUT_BEAM, MOST_WITHOUT_BEAM],
  ["nodejs=14", MOST_WITHOUT_BEAM, MOST_WITHOUT_BEAM],
  ["nodejs=16.4", MOST_BY_BEAM, MOST_WITHOUT_BEAM],
  ["nodejs=18", MOST_BY_BEAM, MOST_WITHOUT_BEAM],
  ["nodejs", MOST_BY_BEAM, MOST_BY_BEAM],
])("the contest file on %s", (spec, most, mostUnderCap) => {
  beforeAll(() => useNode(spec));

  test.each([
    ["node alone.cjs ONLINE_JUDGE 8", most],
    ["node alone.mjs 8", most],
    ["ulimit -v 4194304; node alone.cjs 8", mostUnderCap],
  ])("%s", async (command, limit) => {
    expect((await solved(command)).moves).toBeLessThanOrEqual(limit);
  });
});
