// Writes `terms.generated`: the one place where the features' terms are summed. A feature takes part in each function
// that its own file exports under the same name.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Feature } from "@slidewise/beam/training";

const IMPORTS = `import { STRIDE } from "./grid";
import { HEIGHT, WIDTH } from "../src/kernel/layout";
import { NODE_HEADING } from "../src/kernel/records";
import * as network from "./evaluation/network";
import * as networkGradient from "./gradient/network";
import * as shape from "./model.generated";
import { blankOf, PARTIAL_SUM } from "./scratch";`;

// V8 puts arithmetic off until its result is used, and spills all that was loaded meanwhile. A store is such a use.
const addTo = (call: string): string => `sum += inline.always(${call}); store<i32>(scratch, sum, PARTIAL_SUM);`;

const fileNameOf = (feature: string): string => feature.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

function eachCell(body: string): string {
  return `for (let first = STRIDE + 1, last = load<i32>(HEIGHT) * STRIDE + 1; first <= last; first += STRIDE) {
    for (let cell = first + load<i32>(WIDTH) - 1; cell >= first; cell--) { ${body} }
  }`;
}

/** `folder` holds the features' `evaluation` and `gradient` files. */
export function termsModule(folder: string, features: readonly Feature[]): string {
  const files = ["evaluation", "gradient"].flatMap((kind) =>
    features
      .map(({ name }) => ({ kind, name, path: join(folder, kind, `${fileNameOf(name)}.ts`) }))
      .filter(({ path }) => existsSync(path))
      .map((file) => ({ ...file, source: readFileSync(file.path, "utf8") })),
  );
  const isLinear = ({ name }: { name: string }): boolean => files.filter((file) => file.name === name).length === 1;
  const callsOf = (hook: string, args: string, among = files): string[] =>
    among
      .filter(({ source }) => source.includes(`export function ${hook}(`))
      .map(({ kind, name }) => `${kind}_${name}.${hook}(${args})`);
  const each = (hook: string, args = "", among = files): string => `${callsOf(hook, args, among).join("; ")};`;
  const summed = (hook: string, ...names: string[]): string =>
    `export function ${hook}(${names.map((name) => `${name}: i32`)}): i32 {
      let sum = 0; ${callsOf(hook, `${names}`).map(addTo).join("\n")} return sum;
    }`;
  const eachNetwork = (call: string, ...parts: string[]): string =>
    features
      .map(({ name, network }) =>
        network ? `${call}(${parts.map((part) => `shape.${name}.${part}`)}, ${network.axes});` : "",
      )
      .join("\n");
  const rowParts = ["ROWS", "EMBEDDINGS", "SLOTS", "SLOT_COUNT"];
  const linear = files.filter(isLinear);

  return `${IMPORTS}
${files.map(({ kind, name }) => `import * as ${kind}_${name} from "./${kind}/${fileNameOf(name)}";`).join("\n")}
export function bakeRows(): void { ${eachNetwork("network.bakeRows", ...rowParts)} ${each("bakeRows")} }
export function prepare(): void { ${each("prepare")} }
export function bake(): void {
  ${eachNetwork("network.bakeUnits", "BIASES", "OUTPUTS", "BIAS_WEIGHTS", "OUTPUT_WEIGHTS")}
  ${each("bake")}
}
export function surveyLeader(scratch: i32, sweeps: i32): void { ${each("surveyLeader", "scratch, sweeps")} }
export function forget(scratch: i32): void { ${each("forget", "scratch")} }
export function cost(scratch: i32): i32 {
  let sum = 0;
  ${eachCell(callsOf("cellCost", "scratch, cell").map(addTo).join("\n"))}
  return sum + ${callsOf("cost", "scratch").join(" + ")};
}
${summed("share", "scratch", "tile", "cell")}
${summed("stepGain", "scratch", "axis", "tile", "low")}
${summed("periodicCost", "scratch")}
${summed("aroundBlank", "scratch", "blank", "heading")}
export function addGradient(scratch: i32, amount: f32): void {
  ${eachCell(each("cellCost", "scratch, cell", linear))}
  ${each("cost", "scratch", linear)}
  ${each("aroundBlank", "scratch, blankOf(scratch), load<u8>(scratch, NODE_HEADING)", linear)}
  ${each("addGradient", "scratch, amount")}
}
export function closePhase(): void { ${each("closePhase")} }
export function foldRows(): void { ${eachNetwork("networkGradient.foldRows", ...rowParts)} ${each("foldRows")} }
`;
}
