import { defineConfig } from "vitest/config";

const FROM_SOURCE = "src/released.test.ts";
const ON_OTHER_NODES = "src/nodes.test.ts";
const packed = { globalSetup: "src/pack.ts", fileParallelism: false, testTimeout: 600_000, hookTimeout: 600_000 };

export default defineConfig({
  test: {
    // Each test project leaves a `node_modules` to delete.
    teardownTimeout: 120_000,
    projects: [
      { test: { name: "source", include: [FROM_SOURCE], testTimeout: 120_000 } },
      { test: { ...packed, name: "packed", include: ["src/*.test.ts"], exclude: [FROM_SOURCE, ON_OTHER_NODES] } },
      { test: { ...packed, name: "nodes", include: [ON_OTHER_NODES] } },
    ],
  },
});
