import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRandom, formatBoard, generateBoard, replayAnswer } from "@slidewise/core";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { pack } from "./pack.ts";
import { buildSubmission } from "./submission.ts";

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

const entry = join(import.meta.dirname, "main.ts");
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

test.each(["alone.cjs", "alone.mjs"])("as %s it solves a large board, and the sample optimally", (name) => {
  const board = generateBoard(2, { height: 9, width: 7 });
  expect(replayAnswer(board, run(submission, name, formatBoard(board), "1").stdout).fault).toBeUndefined();
  expect(run(submission, name, "2 3\r\nhot\r\n_at\r\n").stdout).toMatch(/^5\n(\d \d\n){5}$/);
});

test.each([
  ["2 3 ab_ c_d", 2],
  ["2 3 bac de_", 3],
])("%s exits %i", (input, status) => {
  expect(run(submission, "alone.js", input)).toMatchObject({ status, stdout: "" });
});
