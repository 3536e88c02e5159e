import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sandbox } from "@slidewise/cli-common/sandbox";
import { describe, expect, test, vi } from "vitest";
import { readRun } from "./read-run.ts";

vi.setConfig({ testTimeout: 180_000 });

const cli = sandbox();

describe.each([
  {
    version: 1,
    pair: "--first greedy --second exact",
    resume: "--seeds 1-4 --size 3x3 --strategy greedy --work 1000000",
    added: "seed 4",
  },
  {
    version: 2,
    pair: "--first portfolio@base --second beam:width=50",
    resume: "--seeds 1-2 --size 3x3 --strategy beam:width=50 --work 200000 --metric tiles --goal blank-first",
    added: "seed 2",
  },
])("a run of version $version", ({ version, pair, resume, added }) => {
  // That version's release wrote these: a run, and what `bench --json` and `compare --json` printed of it.
  const fixture = (suffix) => join(import.meta.dirname, "fixtures", `version-${version}.${suffix}`);
  const textOf = (suffix) => readFileSync(fixture(suffix), "utf8");

  test("opens whole and unchanged", () => {
    const [header, ...cases] = textOf("jsonl").trim().split("\n").map(JSON.parse);
    expect(header.version).toBe(version);
    expect(readRun(fixture("jsonl"))).toEqual({ header, cases });
  });

  test("has merge and compare print all that they printed then", async () => {
    const merged = await cli.run(["merge", fixture("jsonl"), "--json", "--out", `copy-${version}`]);
    expect(JSON.parse(merged.stdout)).toMatchObject(JSON.parse(textOf("summary.json")));
    expect(readFileSync(cli.path(`copy-${version}`), "utf8")).toBe(textOf("jsonl"));
    copyFileSync(fixture("jsonl"), cli.path(`v${version}.jsonl`));
    const compared = await cli.run(`compare v${version}.jsonl v${version}.jsonl ${pair} --json`.split(" "));
    expect(JSON.parse(compared.stdout)).toMatchObject(JSON.parse(textOf("comparison.json")));
  });

  test("resumes when asked, past the lock that a killed writer of version 1 left", async () => {
    const out = cli.path(`more-${version}`);
    copyFileSync(fixture("jsonl"), out);
    writeFileSync(`${out}.lock`, "4194303");
    const args = ["bench", ...resume.split(" "), "--out", out];
    expect(await cli.run(args)).toMatchObject({ code: 2, stderr: expect.stringContaining("--allow-other-code") });
    expect((await cli.run([...args, "--allow-other-code"])).code).toBe(0);
    const { header, cases } = readRun(out);
    expect(header).toMatchObject({ version: 2, planned: cases.length });
    expect(cases).toEqual([...readRun(fixture("jsonl")).cases, expect.objectContaining({ name: added })]);
  });
});
