import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ROOT } from "../cache.cjs";
import { compileKernels } from "./compile.js";
import { isStale, kernelPackages } from "./packages.js";

vi.setConfig({ testTimeout: 300_000 });

test.each(kernelPackages(ROOT))(
  "the kernels of $name are what `pnpm kernels` makes of their source",
  async (kernels) => {
    expect(isStale(kernels)).toBe(false);
    const files = Object.entries(await compileKernels(kernels));
    expect(files.length).toBeGreaterThan(0);
    expect(
      files.filter(([path, text]) => fs.readFileSync(join(ROOT, path), "utf8") !== text).map(([path]) => path),
    ).toEqual([]);
  },
);

/** A workspace with this launcher, whose command prints what its one kernel returns. */
function workspace(path = "checkout") {
  const scratch = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "kernels-")));
  onTestFinished(() => fs.rmSync(scratch, { recursive: true }));
  const at = (file) => join(scratch, path, file);
  const write = (file, text) => {
    fs.mkdirSync(dirname(at(file)), { recursive: true });
    fs.writeFileSync(at(file), text);
  };
  const node = (script, ...args) =>
    spawnSync(process.execPath, [`tooling/launcher/src/${script}`, ...args], { cwd: at("."), encoding: "utf8" });
  fs.cpSync(join(ROOT, "tooling/launcher/src"), at("tooling/launcher/src"), { recursive: true });
  fs.mkdirSync(at("node_modules"));
  for (const name of ["assemblyscript", "rolldown", "write-file-atomic"]) {
    fs.symlinkSync(join(ROOT, "node_modules", name), at(`node_modules/${name}`));
  }
  write("package.json", '{ "type": "module" }');
  write("packages/toy/package.json", JSON.stringify({ kernels: { compile: "compile.ts", inputs: ["src/sizes.ts"] } }));
  write("packages/toy/src/sizes.ts", "export const SIZE = 1;");
  write(
    "packages/toy/assembly/index.ts",
    'import { SIZE } from "../src/sizes"; export function size(): i32 { return SIZE; }',
  );
  write(
    "packages/toy/compile.ts",
    `export default async ({ compile }) => ({
      "packages/toy/src/kernel.generated.ts": \`export default [\${[...await compile("packages/toy/assembly/index.ts", "--runtime stub")]}]\`,
    });`,
  );
  write(
    "apps/cli/src/main.ts",
    `import bytes from "../../../packages/toy/src/kernel.generated.ts";
    console.log(String(new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes))).exports.size()));`,
  );
  expect(node("kernels/command.js")).toMatchObject({ status: 0, stderr: "" });
  return { at, write, node };
}

describe.each([[["slidewise.cjs"]], [["run.js", "apps/cli/src/main.ts"]]])("%j", (command) => {
  test("compiles a kernel once for each change, and refuses one that does not compile", () => {
    const { write, node } = workspace();
    expect(node(...command)).toMatchObject({ stdout: "1\n", stderr: "" });
    write("packages/toy/src/sizes.ts", "export const SIZE = 2;");
    expect(node(...command)).toMatchObject({ stdout: "2\n", stderr: expect.stringContaining("compiling") });
    expect(node(...command)).toMatchObject({ stdout: "2\n", stderr: "" });
    write("packages/toy/assembly/index.ts", "junk junk");
    expect(node(...command)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("does not compile"),
    });
  });
});

test("a binary that was put back from another commit is compiled again", () => {
  const { at, write, node } = workspace();
  const older = fs.readFileSync(at("packages/toy/src/kernel.generated.ts"));
  write("packages/toy/src/sizes.ts", "export const SIZE = 2;");
  expect(node("slidewise.cjs").stdout).toBe("2\n");
  write("packages/toy/src/kernel.generated.ts", older);
  expect(node("slidewise.cjs").stdout).toBe("2\n");
});

test("`--if-stale` compiles only after a change", () => {
  const { write, node } = workspace();
  expect(node("kernels/command.js", "--if-stale")).toMatchObject({ status: 0, stderr: "" });
  write("packages/toy/assembly/index.ts", "junk junk");
  expect(node("kernels/command.js", "--if-stale").status).toBe(1);
});

test("a source that the manifest does not list is refused, since its changes would go unseen", () => {
  const { write, node } = workspace();
  write("packages/toy/src/other.ts", "export function other(): i32 { return 3; }");
  write("packages/toy/assembly/index.ts", 'export { other as size } from "../src/other";');
  expect(node("slidewise.cjs")).toMatchObject({ status: 1, stderr: expect.stringContaining("kernels.inputs") });
});

test.each([
  ["checkout", { status: 1, stdout: "", stderr: expect.stringContaining("pnpm install") }],
  ["node_modules/slidewise", { status: 0, stdout: "1\n", stderr: "" }],
])("without the compiler, %s runs fresh kernels, and only an installed copy runs stale ones", (path, whenStale) => {
  const { at, write, node } = workspace(path);
  fs.rmSync(at("node_modules/assemblyscript"));
  expect(node("slidewise.cjs")).toMatchObject({ stdout: "1\n", stderr: "" });
  write("packages/toy/src/sizes.ts", "export const SIZE = 2;");
  expect(node("slidewise.cjs")).toMatchObject(whenStale);
});
