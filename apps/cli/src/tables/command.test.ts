import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sandbox } from "@slidewise/cli-common/sandbox";
import { expect, test, vi } from "vitest";
import { openTableStore } from "./store.ts";

vi.setConfig({ testTimeout: 300_000 });

const { path, run, shell } = sandbox();
const KORF = "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3";
const BUILD = ["tables", "build", "--size", "4x4", "--metric", "tiles", "--memory-limit", "128", "--cache", "kept"];

async function solve(...more) {
  const rules = ["--metric", "tiles", "--goal", "blank-first", "--strategy", "exact", "--format", "json"];
  const { stdout } = await run(["solve", ...rules, ...more], KORF);
  const { moves, optimal, nodes, notation, tablesAtHand } = JSON.parse(stdout);
  return { moves, optimal, nodes, notation, tablesAtHand };
}

test("tables are built by two processes at once, used, mended, listed and cleared", async () => {
  const builds = await Promise.all([run(BUILD), run(BUILD)]);
  expect(builds.map(({ code }) => code)).toEqual([0, 0]);
  expect(builds[0].stderr + builds[1].stderr).toContain("kept a table of");
  const names = readdirSync(path("kept"));
  expect((await shell("SLIDEWISE_CACHE=kept slidewise tables list")).stdout).toContain(`${names.length} tables`);

  const cold = await solve("--work", "40000000", "--no-cache");
  expect(cold).toMatchObject({ moves: 57, optimal: true, tablesAtHand: false });
  expect(await solve("--work", "40000000", "--cache", "kept")).toEqual({ ...cold, tablesAtHand: true });

  const wholes = names.map((name) => readFileSync(path(`kept/${name}`)));
  for (const [index, name] of names.entries())
    writeFileSync(path(`kept/${name}`), Buffer.from(wholes[index]).fill(255, 999));
  expect(await solve("--time-limit", "200", "--cache", "kept")).toMatchObject({ moves: 57, optimal: true });
  await run(BUILD);
  expect(names.filter((name, index) => !readFileSync(path(`kept/${name}`)).equals(wholes[index]))).toEqual([]);

  const others = ["notes.table", `${names[0]}.copy`];
  for (const name of [...others, `${names[0]}.12345`]) writeFileSync(path(`kept/${name}`), "text");
  expect((await run(["tables", "clear", "--cache", "kept"])).code).toBe(0);
  expect(readdirSync(path("kept")).sort()).toEqual(others);
});

test("a folder that cannot be written stops a build, and costs a search nothing but time", async () => {
  writeFileSync(path("file"), "");
  const { code, stderr } = await run([...BUILD, "--cache", "file/tables"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("cannot write")]);
  expect(await solve("--time-limit", "200", "--cache", "file/tables")).toMatchObject({ moves: 57, optimal: true });
  const store = openTableStore(path("file/tables"));
  store.write("tiles-2x2-_a00.v1.table", new Uint8Array(1));
  expect([store.failure.message, store.read("tiles-2x2-_a00.v1.table", new Uint8Array(1))]).toEqual([
    expect.stringContaining("cannot write"),
    false,
  ]);
});

test("a full cache drops the table that was used longest ago", () => {
  const folder = path("small");
  mkdirSync(folder);
  const store = openTableStore(folder, 25);
  const [first, second, third] = ["_a00", "_0a0", "_00a"].map((cells) => `tiles-2x2-${cells}.v1.table`);
  for (const [age, name] of [first, second].entries()) {
    store.write(name, new Uint8Array(10));
    utimesSync(join(folder, name), age, age);
  }
  expect([10, 9, 11].map((size) => store.read(first, new Uint8Array(size)))).toEqual([true, false, false]);
  store.write(third, new Uint8Array(10));
  expect([first, second, third].map(store.has)).toEqual([true, false, true]);
});
