import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { cpuQuota } from "./cores.ts";
import { sandbox } from "./sandbox.ts";

const cli = sandbox();
const v1 = (quota) => ({ "cpu/cpu.cfs_quota_us": `${quota}\n`, "cpu/cpu.cfs_period_us": "100000\n" });

test.each([
  ["a container", "0::/\n", { "cpu.max": "150000 100000\n" }, 1.5],
  ["no quota", "0::/\n", { "cpu.max": "max 100000\n" }, Infinity],
  ["a tighter parent", "0::/a/b\n", { "a/cpu.max": "200000 100000\n", "a/b/cpu.max": "400000 100000\n" }, 2],
  ["version 1, with the host's path", "5:memory:/x\n4:cpu,cpuacct:/docker/1f\n", v1(300000), 3],
  ["version 1, with no quota", "4:cpu,cpuacct:/\n", v1(-1), Infinity],
  ["no control groups", "", {}, Infinity],
])("the CPU quota of %s", (name, membership, files, cores) => {
  const write = (path, text) => {
    mkdirSync(dirname(cli.path(join(name, path))), { recursive: true });
    writeFileSync(cli.path(join(name, path)), text);
  };
  if (membership) write("proc/self/cgroup", membership);
  for (const [path, text] of Object.entries(files)) write(join("sys/fs/cgroup", path), text);
  expect(cpuQuota(cli.path(name))).toBe(cores);
});
