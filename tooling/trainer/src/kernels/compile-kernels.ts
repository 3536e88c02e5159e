import { join } from "node:path";
import { Shape } from "@slidewise/beam/training";
import { METRICS, type Metric } from "@slidewise/core";
import type { KernelTools } from "@slidewise/launcher/kernels";
import { settingsOf } from "../settings.ts";
import { modelModule } from "./model-module.ts";
import { termsModule } from "./terms-module.ts";

interface KernelSource {
  readonly metric: Metric;
  /** Whether it is the gradient's binary, not the search's. */
  readonly isTracing: boolean;
  /** The file that holds the binary, from the workspace's root. */
  readonly generated: string;
}

const ASSEMBLY = "packages/beam/assembly";

const KERNELS: readonly KernelSource[] = METRICS.flatMap((metric) => [
  { metric, isTracing: false, generated: `packages/beam/src/kernel/${metric}.generated.ts` },
  { metric, isTracing: true, generated: `tooling/trainer/src/kernels/${metric}.generated.ts` },
]);

const FLAGS = "-O3 --runtime stub --enable simd --importMemory --noExportMemory --maximumMemory 32768";
/** Addresses are i32 throughout, which these two warn of for the sake of 64-bit memory. */
const QUIET = "--disableWarning 201,226";
const MEMORY_IMPORT = "env\x06memory\x02";

/** The text of a kernel's generated file. */
async function compileKernel({ root, compile }: KernelTools, { metric, isTracing }: KernelSource): Promise<string> {
  const shape = new Shape(settingsOf({ metric }).features());
  const entry = `${ASSEMBLY}/${isTracing ? "gradient/" : ""}index.ts`;
  const binary = await compile(entry, `${FLAGS} ${QUIET} --use abort=`, {
    "model.generated.ts": modelModule(metric, shape, isTracing),
    "terms.generated.ts": termsModule(join(root, ASSEMBLY), shape.features),
  });
  return `// Generated from ${entry} by \`pnpm kernels\`.
import type { Binary } from "${isTracing ? "@slidewise/beam/training" : "./kernel.ts"}";

export const ${metric.toUpperCase()}_KERNEL: Binary = {
  memoryFlagsOffset: ${binary.indexOf(MEMORY_IMPORT) + MEMORY_IMPORT.length},
  tablesEnd: ${shape.memory.end},
  threadBytes: ${shape.thread.end},
  base64: "${binary.toString("base64")}",
};
`;
}

export default async function (tools: KernelTools): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const kernel of KERNELS) files[kernel.generated] = await compileKernel(tools, kernel);
  return files;
}
