import { compileKernel, KERNELS } from "./kernels/compile-kernels.ts";

export default async function ({ root }: { root: string }): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const kernel of KERNELS) files[kernel.generated] = await compileKernel(root, kernel);
  return files;
}
