import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";

/** The cores that can be kept busy. Node 20 counts those of the host, whatever a container's CPU quota is. */
export function usableCores(): number {
  return Math.max(1, Math.min(availableParallelism(), Math.floor(cpuQuota())));
}

/** The tightest quota, in cores, of this process's control group and those above it. `root` is for tests. */
export function cpuQuota(root = "/"): number {
  const read = (...path: string[]): string => {
    const file = join(root, ...path);
    return existsSync(file) ? readFileSync(file, "latin1") : "";
  };
  let least = Infinity;
  for (const [, controllers, group] of read("proc/self/cgroup").matchAll(/^\d+:(.*?):(.*)$/gm)) {
    // Version 2 of control groups has one tree and names no controller. Version 1 has a tree for each.
    if (controllers && !controllers.split(",").includes("cpu")) continue;
    const names = group.split("/");
    for (let depth = names.length; depth > 0; depth--) {
      const folder = join("sys/fs/cgroup", controllers && "cpu", ...names.slice(0, depth));
      const files = controllers ? ["cpu.cfs_quota_us", "cpu.cfs_period_us"] : ["cpu.max"];
      const [quota, period] = files.flatMap((file) => read(folder, file).trim().split(" ")).map(Number);
      if (quota > 0 && period > 0) least = Math.min(least, quota / period);
    }
  }
  return least;
}
