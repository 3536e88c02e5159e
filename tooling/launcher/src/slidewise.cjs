#!/usr/bin/env node
const { COMMAND, introduce, lookUp } = require("./cache.cjs");

require(introduce(lookUp(COMMAND).main ?? bundleApart()));

/**
 * The bundler's memory would count against the command's own limit, so it gets a process of its own.
 * @returns {string}
 */
function bundleApart() {
  const { spawnSync } = require("node:child_process");
  const script = `${__dirname}/bundle-command.js`;
  const { status, stdout, error } = spawnSync(process.execPath, [script], { stdio: ["ignore", "pipe", "inherit"] });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
  const { main, compiled } = JSON.parse(String(stdout).split("\n").at(-1) ?? "");
  // Compiling takes longer than most time limits, and no search should pay for it.
  if (compiled && process.argv[2] === "solve") process.env.SLIDEWISE_BEGAN_AT = String(Date.now());
  return main;
}
