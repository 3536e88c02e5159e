import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** Each AssemblyScript entry, and the file that holds its binary. Paths start at the workspace's root. */
export const KERNELS: readonly { entry: string; generated: string }[] = [
  { entry: "packages/beam/assembly/index.ts", generated: "packages/beam/src/kernel.generated.ts" },
  { entry: "tooling/trainer/assembly/index.ts", generated: "tooling/trainer/src/gradient.generated.ts" },
];

const FLAGS =
  "-O3 --runtime stub --enable simd --importMemory --noExportMemory --maximumMemory 32768 --lowMemoryUnused";
/** Addresses are i32 throughout, which these two warn of for the sake of 64-bit memory. */
const QUIET = "--disableWarning 201,226";
const MEMORY_IMPORT = "env\x06memory\x02";

/** The text of a kernel's generated file. */
export async function compileKernel(root: string, entry: string): Promise<string> {
  // The compiler does not survive bundling, so the installed copy is loaded.
  const compiler = pathToFileURL(join(root, "tooling/trainer/node_modules/assemblyscript/dist/asc.js"));
  const { main: compile }: typeof import("assemblyscript/asc") = await import(compiler.href);
  let binary = Buffer.alloc(0);
  const options = `${FLAGS} ${QUIET} --use abort= --outFile kernel.wasm`.split(" ");
  const { error, stderr } = await compile([join(root, entry), ...options], {
    writeFile: (_name, contents) => {
      binary = Buffer.from(contents);
    },
  });
  if (error) throw new Error(`${entry} does not compile:\n${stderr}`);
  return [
    `// Generated from ${entry} by \`pnpm kernels\`.`,
    `export const MEMORY_FLAGS_OFFSET: number = ${binary.indexOf(MEMORY_IMPORT) + MEMORY_IMPORT.length};`,
    `export const KERNEL_BASE64: string = "${binary.toString("base64")}";\n`,
  ].join("\n");
}
