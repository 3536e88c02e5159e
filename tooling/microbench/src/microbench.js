#!/usr/bin/env node
// Runs each src/**/*.bench.ts of the current package, bundled as the CLI is, in a process of its own.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { cachedBundle } from "@slidewise/launcher/launch";

const files = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".bench.ts"));
for (const file of files.sort()) {
  const bundle = await cachedBundle(resolve("src", file));
  if (spawnSync(process.execPath, [bundle], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
