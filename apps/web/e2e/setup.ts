import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, preview } from "vite";
import type { TestProject } from "vitest/node";
import { findBrowser } from "./browsers.ts";

declare module "vitest" {
  interface ProvidedContext {
    site: string;
    /** The folder of the built page. */
    built: string;
    device: "desktop" | "phone" | "firefox";
  }
}

/** Builds the page as it ships and serves it from a subfolder, with no special headers, as a static host might. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const outDir = mkdtempSync(join(tmpdir(), "slidewise-page-"));
  await build({ logLevel: "error", build: { outDir, emptyOutDir: true } });
  const server = await preview({ base: "/puzzle/", build: { outDir }, preview: { port: 0, headers: {} } });
  project.provide("site", server.resolvedUrls?.local[0] ?? "");
  project.provide("built", outDir);
  return async () => {
    await server.close();
    rmSync(outDir, { recursive: true });
    for (const engine of ["chromium", "firefox"] as const) {
      const advice = `Install it, or set ${engine.toUpperCase()} to its path`;
      if (!findBrowser(engine)) console.warn(`\nSKIPPED the browser tests in ${engine}. ${advice}.\n`);
    }
  };
}
