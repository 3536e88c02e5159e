import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRandom, formatBoard, generateBoard, replayAnswer } from "@slidewise/core";
import { build } from "rolldown";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { pack } from "./pack.ts";
import { buildSubmission, bundleProgram } from "./submission.ts";

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

const entry = join(import.meta.dirname, "main.ts");
const large = generateBoard(2, { height: 9, width: 7 });
/** The beam's narrowest run stays below this, and no other strategy comes near it. */
const MOST_BY_BEAM = 190;
const folder = mkdtempSync(join(tmpdir(), "submission-"));
let submission = "";
beforeAll(async () => {
  submission = await buildSubmission(entry);
});
afterAll(() => rmSync(folder, { recursive: true }));

function run(script, name, input, ...args) {
  writeFileSync(join(folder, name), script);
  return spawnSync(process.execPath, [name, ...args], { cwd: folder, input, encoding: "utf8" });
}

function inShell(script, input) {
  writeFileSync(join(folder, "alone.js"), submission);
  return spawnSync("sh", ["-c", script, process.execPath], { cwd: folder, input, encoding: "utf8" });
}

function movesOf({ stdout }, board = large) {
  const { moves, fault } = replayAnswer(board, stdout);
  expect(fault).toBeUndefined();
  return moves.length;
}

test.each([0, 1, 2, 3, 4, 5])("packing keeps a program and its data of 900 + %i bytes", (extra) => {
  const random = createRandom(extra);
  const data = Buffer.from(Array.from({ length: 900 + extra }, () => random(256))).toString("base64");
  const program = `console.log("×", (() => {return"${data}"})())`;
  expect(run(pack(program), "packed.js", "").stdout).toBe(`× ${data}\n`);
});

test("it is printable ASCII within 64 KiB", () => {
  expect(submission).toMatch(/^[ -~\n]+$/);
  expect(submission.length).toBeLessThanOrEqual(65_536);
});

test("the build fails if it is too big", async () => {
  await expect(buildSubmission(entry, 1000)).rejects.toThrow("more than the 1000 allowed");
});

test.each(["alone.cjs", "alone.mjs"])("as %s the beam solves a large board, and the sample optimally", (name) => {
  const result = run(submission, name, formatBoard(large), "3");
  expect(result).toMatchObject({ status: 0, stderr: "" });
  expect(movesOf(result)).toBeLessThanOrEqual(MOST_BY_BEAM);
  expect(run(submission, name, "2 3\r\nhot\r\n_at\r\n").stdout).toMatch(/^5\n(\d \d\n){5}$/);
});

test.each([
  [["ONLINE_JUDGE", "ATCODER"], true],
  [["-1", "0", "--judge", "Infinity"], true],
  [["ONLINE_JUDGE", "0.001", "ATCODER"], false],
])("it ignores the words in %j", (args, hasTime) => {
  const result = run(submission, "alone.js", formatBoard(large), ...args);
  expect(result).toMatchObject({ status: 0, stderr: "" });
  expect(movesOf(result) <= MOST_BY_BEAM).toBe(hasTime);
});

// `pnpm test:nodes` runs it on the real ones.
test.each(["alone.cjs", "alone.mjs"])("as %s the beam runs without what Node 12 lacks", (name) => {
  const newer =
    "Array.prototype.at String.prototype.at Int8Array.prototype.__proto__.at globalThis.atob globalThis.performance process.getBuiltinModule";
  writeFileSync(
    join(folder, "older.cjs"),
    newer
      .split(" ")
      .map((each) => `delete ${each};`)
      .join(""),
  );
  writeFileSync(join(folder, name), submission);
  const result = inShell(`exec "$0" --require ./older.cjs ${name}`, formatBoard(large));
  expect(result).toMatchObject({ status: 0, stderr: "" });
  expect(movesOf(result)).toBeLessThanOrEqual(MOST_BY_BEAM);
});

test("newer syntax is rewritten for Node 12, and a newer built-in fails the build", async () => {
  const program = join(folder, "newer.ts");
  writeFileSync(program, 'import fs from "node:fs"; process.title ||= fs.readFileSync(0)?.name ?? "none";');
  expect((await bundleProgram(program)).code).not.toMatch(/\?[?.]|\|\|=|node:/);
  writeFileSync(program, "console.log(process.argv.toSorted());");
  await expect(bundleProgram(program)).rejects.toThrow("toSorted");
});

test("it answers with no time at all", () => {
  expect(movesOf(run(submission, "alone.js", formatBoard(large), "0.001"))).toBeGreaterThan(0);
});

test.runIf(process.platform === "linux").for([4096, 1024])(
  "the beam runs within %i MiB of address space, and exit codes come through",
  (mebibytes, { skip }) => {
    const capped = (input, command = "alone.js ONLINE_JUDGE") =>
      inShell(`ulimit -v ${1024 * mebibytes}; exec "$0" ${command}`, input);
    // Later versions of Node reserve more than the smaller cap for themselves.
    skip(capped("", "--eval 0").status !== 0);
    const result = capped(formatBoard(large));
    expect(result).toMatchObject({ status: 0, stderr: "" });
    expect(movesOf(result)).toBeLessThanOrEqual(MOST_BY_BEAM);
    expect(capped("2 3 bac de_").status).toBe(3);
  },
);

test("without WebAssembly it says so, and does better than greedy", () => {
  const board = generateBoard(2, { height: 4, width: 5 });
  const result = inShell('exec "$0" --jitless alone.js 4', formatBoard(board));
  expect(result).toMatchObject({ status: 0, stderr: expect.stringMatching(/beam failed: .*WebAssembly/) });
  const byGreedy = movesOf(run(submission, "alone.js", formatBoard(board), "0.001"), board);
  expect(movesOf(result, board)).toBeLessThan(0.8 * byGreedy);
});

test.runIf(existsSync("/dev/full")).each([
  ['exec "$0" alone.js 0.001 >/dev/full', "ENOSPC"],
  ['ulimit -f 1; exec "$0" alone.js 0.001 >cut.txt', "EFBIG"],
])("an answer that cannot be written whole is a failure: %s", (script, cause) => {
  expect(inShell(script, formatBoard(large))).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test.runIf(process.platform === "linux")("a build that cannot be written leaves the earlier file whole", async () => {
  const builder = join(folder, "build.mjs");
  const stub = 'export const MAX_BYTES = 0, buildSubmission = async () => "x".repeat(9000);';
  const plugins = [{ name: "stub", load: (id) => (id.endsWith("src/submission.ts") ? stub : null) }];
  await build({ input: join(import.meta.dirname, "build.ts"), platform: "node", plugins, output: { file: builder } });
  mkdirSync(join(folder, "dist"));
  writeFileSync(join(folder, "dist/submission.js"), "earlier");
  expect(inShell('ulimit -f 1; exec "$0" build.mjs', "")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("EFBIG"),
  });
  expect(readdirSync(join(folder, "dist"))).toEqual(["submission.js"]);
  expect(readFileSync(join(folder, "dist/submission.js"), "utf8")).toBe("earlier");
});

test.each([
  ["2 3 ab_ c_d", 2],
  ["2 3 bac de_", 3],
])("%s exits %i", (input, status) => {
  expect(run(submission, "alone.js", input)).toMatchObject({ status, stdout: "" });
});
