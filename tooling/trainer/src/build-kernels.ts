import { writeFileSync } from "node:fs";
import { compileKernel, KERNELS } from "./compile-kernels.ts";

for (const { entry, generated } of KERNELS) writeFileSync(generated, await compileKernel(process.cwd(), entry));
