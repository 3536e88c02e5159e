import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { globalSetup: "src/pack.ts", fileParallelism: false, testTimeout: 600_000, hookTimeout: 600_000 },
});
