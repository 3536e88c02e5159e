import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { createPool, type Pool } from "@slidewise/core";
import { build } from "rolldown";

export interface TestPool extends Pool {
  readonly helpers: readonly Worker[];
  close(): Promise<unknown>;
}

/** `await startPool(new URL("./beam.ts", import.meta.url), "beam", 3)` has two helpers for that export's `jobs`. */
export async function startPool(module: URL, name: string, threads: number): Promise<TestPool> {
  const entry = `
    import { parentPort } from "node:worker_threads";
    import { help } from ${JSON.stringify(fileURLToPath(new URL("../../../packages/core/src/index.ts", import.meta.url)))};
    import { ${name} as strategy } from ${JSON.stringify(fileURLToPath(module))};
    parentPort.on("message", (invitation) => help(invitation, strategy.jobs));
    parentPort.postMessage("ready");`;
  const { output } = await build({
    input: "helper",
    platform: "node",
    tsconfig: false,
    write: false,
    output: { codeSplitting: false },
    plugins: [
      {
        name: "helper",
        resolveId: (id) => (id === "helper" ? id : null),
        load: (id) => (id === "helper" ? entry : null),
      },
    ],
  });
  const script = Buffer.from(`${output[0].code}\n//# sourceURL=helper.js`).toString("base64");
  const helpers = Array.from(
    { length: threads - 1 },
    () => new Worker(new URL(`data:text/javascript;base64,${script}`)),
  );
  await Promise.all(helpers.map((helper) => once(helper, "message")));
  return {
    ...createPool(helpers.map((helper) => (invitation) => helper.postMessage(invitation))),
    helpers,
    close: () => Promise.all(helpers.map((helper) => helper.terminate())),
  };
}
