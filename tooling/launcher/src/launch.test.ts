import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { cachedBundle } from "./launch.js";

vi.setConfig({ testTimeout: 60_000 });

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "launcher-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

const write = (name, code) => writeFileSync(join(folder, name), code);
const build = () => cachedBundle(join(folder, "main.ts"), join(folder, "cache"));
const output = (bundle) => execFileSync(process.execPath, [bundle], { encoding: "utf8" });

test("bundles once per source hash", async () => {
  write("main.ts", 'import { word } from "./word.ts"; console.log(word);');
  write("word.ts", 'export const word: string = "one";');
  const first = await build();
  const { ino } = statSync(first);
  write("word.ts", 'export const word: string = "other";');
  expect(output(await build())).toBe("other\n");
  write("word.ts", 'export const word: string = "one";');
  expect(await build()).toBe(first);
  expect(statSync(first).ino).toBe(ino);
  expect(output(first)).toBe("one\n");
});

test("resolves workspace packages that are not linked, for several starts at once", async () => {
  write("main.ts", 'import { BLANK } from "@slidewise/core"; console.log(String(BLANK));');
  const bundles = await Promise.all([build(), build(), build()]);
  expect(new Set(bundles).size).toBe(1);
  expect(output(bundles[0])).toBe("0\n");
});

test("bundles a worker's own entry", async () => {
  write("main.ts", 'import { Worker } from "node:worker_threads"; new Worker(new URL("./side.ts", import.meta.url));');
  write("side.ts", 'console.log("side" as string);');
  expect(output(await build())).toBe("side\n");
});

test("names an import that is missing", async () => {
  write("main.ts", 'import "@slidewise/absent";');
  await expect(build()).rejects.toThrow("@slidewise/absent");
});
