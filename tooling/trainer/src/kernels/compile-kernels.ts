import { join } from "node:path";
import { type MetricSettings, NARROW_SIDE, shapeOf } from "@slidewise/beam/training";
import type { KernelTools } from "@slidewise/launcher/kernels";
import { SETTINGS } from "../settings.ts";
import { modelModule } from "./model-module.ts";
import { termsModule } from "./terms-module.ts";

const ASSEMBLY = "packages/beam/assembly";
const FLAGS = "-O3 --runtime stub --enable simd --importMemory --noExportMemory --maximumMemory 32768";
/** Addresses are i32 throughout, which these two warn of for the sake of 64-bit memory. */
const QUIET = "--disableWarning 201,226";
const MEMORY_IMPORT = "env\x06memory\x02";

function nameOf({ metric, grid }: MetricSettings): string {
  return grid.longestSide > NARROW_SIDE ? `wide-${metric}` : metric;
}

/** The text of a kernel's generated file: the search's, or with `isTracing` the gradient's. */
async function compileKernel(
  { root, compile }: KernelTools,
  settings: MetricSettings,
  isTracing: boolean,
): Promise<string> {
  const shape = shapeOf(settings);
  const entry = `${ASSEMBLY}/${isTracing ? "gradient/" : ""}index.ts`;
  const binary = await compile(entry, `${FLAGS} ${QUIET} --use abort=`, {
    "model.generated.ts": modelModule(settings, shape, isTracing),
    "terms.generated.ts": termsModule(join(root, ASSEMBLY), shape.features),
  });
  return `// Generated from ${entry} by \`pnpm kernels\`.
import type { Binary } from "${isTracing ? "@slidewise/beam/training" : "./binary.ts"}";

export const ${nameOf(settings).toUpperCase().replace("-", "_")}_KERNEL: Binary = {
  memoryFlagsOffset: ${binary.indexOf(MEMORY_IMPORT) + MEMORY_IMPORT.length},
  tablesEnd: ${shape.memory.end},
  threadBytes: ${shape.thread.end},
  base64: "${binary.toString("base64")}",
};
`;
}

export default async function (tools: KernelTools): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const settings of Object.values(SETTINGS).flat()) {
    files[`packages/beam/src/kernel/${nameOf(settings)}.generated.ts`] = await compileKernel(tools, settings, false);
    files[`tooling/trainer/src/kernels/${nameOf(settings)}.generated.ts`] = await compileKernel(tools, settings, true);
  }
  return files;
}
