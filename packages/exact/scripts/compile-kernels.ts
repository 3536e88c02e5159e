import type { KernelTools } from "@slidewise/launcher/kernels";

const ENTRY = "packages/exact/assembly/index.ts";
const FLAGS = "-O3 --runtime stub --enable simd --importMemory --noExportMemory --maximumMemory 65536 --use abort=";
/** Addresses are u32 throughout, which these two warn of for the sake of 64-bit memory. */
const QUIET = "--disableWarning 201,226";
const MEMORY_IMPORT = "env\x06memory\x02";

export default async function compileKernels({ compile }: KernelTools): Promise<Record<string, string>> {
  const binary = await compile(ENTRY, `${FLAGS} ${QUIET}`);
  return {
    "packages/exact/src/kernel/binary.generated.ts": `// Generated from ${ENTRY} by \`pnpm kernels\`.
export const MEMORY_FLAGS_OFFSET: number = ${binary.indexOf(MEMORY_IMPORT) + MEMORY_IMPORT.length};
export const BASE64: string = "${binary.toString("base64")}";
`,
  };
}
