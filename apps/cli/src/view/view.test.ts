import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseBoard } from "@slidewise/core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { readCases } from "./cases.ts";
import { serve } from "./server.ts";

const folder = mkdtempSync(join(tmpdir(), "view-"));
afterAll(() => rmSync(folder, { recursive: true }));

const board = parseBoard("2 3 hot _at");
const header = { format: "slidewise-run", version: 1, settings: { threads: 1, seed: 1, memoryLimit: 1 }, planned: 2 };

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const runOf = (...cases) => file("run.jsonl", [header, ...cases].map((line) => `${JSON.stringify(line)}\n`).join(""));

async function started(cases) {
  const server = await serve(new Map([["index.html", '<meta name="slidewise-cases" content="">']]), cases, 0);
  onTestFinished(() => void server.close());
  return { ...server.address(), url: `http://127.0.0.1:${server.address().port}/` };
}

test("reads a board and an answer in UTF-16", async () => {
  const cases = await readCases(file("in.txt", "2 3 hot _at"), file("out.txt", Buffer.from("\uFEFFL2", "utf16le")));
  expect(cases).toEqual([{ name: "in.txt", board, answer: "L2" }]);
});

test("lists a run's cases in order, with their failures", async () => {
  const common = { solver: "beam", board: "2 3 hot _at", score: 0, seconds: 1 };
  const failure = { kind: "hang", message: "no answer" };
  const run = runOf(
    { ...common, name: "seed 10", answer: "L2DR2UL2", moves: 5, score: 5e7 },
    { ...common, name: "seed 9", answer: "", failure },
  );
  expect(await readCases(run, undefined)).toEqual([
    { name: "seed 9", board, answer: "", result: { solver: "beam", score: 0, seconds: 1, failure } },
    { name: "seed 10", board, answer: "L2DR2UL2", result: { solver: "beam", moves: 5, score: 5e7, seconds: 1 } },
  ]);
});

test("a board takes its rules from the flags, and a run keeps its own", async () => {
  const rules = { metric: "tiles", goal: "blank-first" };
  const expected = { metric: "tiles", goal: [0, 1, 2, 3] };
  expect(await readCases(file("in.txt", "1 0/2 3"), undefined, rules)).toMatchObject([{ board: expected }]);
  const run = runOf({
    solver: "a",
    name: "b",
    board: "2 2\n1 _\n2 3\n",
    ...rules,
    answer: "R",
    moves: 1,
    score: 8e7,
    seconds: 1,
  });
  expect(await readCases(run)).toMatchObject([{ board: expected, result: { score: undefined } }]);
  await expect(readCases(run, undefined, rules)).rejects.toThrow("leave out --metric");
});

test("names what is wrong with its files", async () => {
  await expect(readCases(join(folder, "absent.txt"), undefined)).rejects.toThrow(/cannot read .*absent.txt/);
  await expect(readCases(file("odd.txt", "2 3 bac de_"), undefined)).rejects.toThrow("unsolvable");
  await expect(readCases(runOf(), undefined)).rejects.toThrow("no finished case");
  await expect(readCases(runOf(), "out.txt")).rejects.toThrow("holds its own answers");
});

test("serves the page and its cases on loopback, and nothing else", async () => {
  const { address, url } = await started([{ name: "one", board }]);
  expect(address).toBe("127.0.0.1");
  expect(await (await fetch(url)).text()).toContain('content="cases"');
  const { id, rows } = await (await fetch(`${url}cases/index.json`)).json();
  expect(rows).toEqual([{ name: "one", height: 2, width: 3 }]);
  expect(await (await fetch(`${url}cases/${id}/0.json`)).json()).toEqual({ name: "one", board });
  expect((await fetch(`${url}package.json`)).status).toBe(404);
});

test("isolates the page, so that its threads can share memory", async () => {
  const { headers } = await fetch((await started([])).url);
  expect(["opener", "embedder"].map((kind) => headers.get(`cross-origin-${kind}-policy`))).toEqual([
    "same-origin",
    "require-corp",
  ]);
});

test("refuses a request made under another site's name", async () => {
  const { url } = await started([]);
  const response = await new Promise((resolve) => get(url, { headers: { host: "other.test" } }, resolve));
  expect(response.resume().statusCode).toBe(403);
});

test("says when the port is taken", async () => {
  const { port } = await started([]);
  await expect(serve(new Map(), [], port)).rejects.toThrow(`port ${port} is in use`);
});
