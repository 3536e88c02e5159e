import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, preview } from "vite";
import type { TestProject } from "vitest/node";
import { findChromium } from "./chromium.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** Absent if there is no Chromium. */
    site?: { readonly url: string; readonly chromium: string };
  }
}

const SKIPPED = "\nSKIPPED the browser tests: no Chromium found. Install it, or set CHROMIUM to its path.\n";

/** Builds the page as it ships and serves it from a subfolder, as a static host might. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const chromium = findChromium();
  if (!chromium) return async () => console.warn(SKIPPED);
  const outDir = mkdtempSync(join(tmpdir(), "slidewise-page-"));
  await build({ logLevel: "error", build: { outDir, emptyOutDir: true } });
  const server = await preview({ base: "/puzzle/", build: { outDir }, preview: { port: 0 } });
  project.provide("site", { url: server.resolvedUrls?.local[0] ?? "", chromium });
  return async () => {
    await server.close();
    rmSync(outDir, { recursive: true });
  };
}
