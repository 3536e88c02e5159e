import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { execa } from "execa";
import { commandsWith } from "./docs.ts";
import { LIBRARIES, ROOT, tarballOf } from "./workspace.ts";

/** What pnpm and vitest add to the environment could let an install lean on the checkout. */
const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle)_|pnpm_config_verify_deps|INIT_CWD|NODE_PATH|SLIDEWISE_)/.test(name),
  ),
);
const USER_PATH = (process.env.PATH ?? "").split(delimiter).filter((folder) => !folder.startsWith(ROOT));

/** An empty project outside the checkout. */
export class Project {
  readonly folder: string;
  /** Folders that come first on the PATH. */
  readonly path: string[];
  private readonly scratch: string;

  constructor(scratch: string, manifest: object = {}) {
    this.scratch = scratch;
    this.folder = mkdtempSync(join(scratch, "project-"));
    this.path = [join(this.folder, "node_modules/.bin"), join(this.folder, "global/bin")];
    this.write("package.json", JSON.stringify({ name: "project", private: true, type: "module", ...manifest }));
  }

  write(file: string, text: string): void {
    writeFileSync(join(this.folder, file), text);
  }

  /** Installs the libraries by the commands in the solver's README. */
  async installLibraries(manager: "npm" | "pnpm"): Promise<void> {
    for (const { name } of LIBRARIES) {
      const tarball = tarballOf(this.scratch, name);
      cpSync(tarball, join(this.folder, "vendor", basename(tarball)));
    }
    await this.run(
      "sh",
      "-ec",
      commandsWith("packages/solver/README.md", manager === "npm" ? "npm install" : "pnpm add"),
    );
  }

  /** Compiles with `tsc --strict`, the packages' own types included, for Node without the DOM or the other way round. */
  async compile(files: readonly string[], host: "node" | "browser" = "node"): Promise<void> {
    const forNode = { lib: ["es2023"], types: ["node"], typeRoots: [join(ROOT, "node_modules/@types")] };
    const forBrowser = { lib: ["es2023", "dom"], types: [], module: "esnext", moduleResolution: "bundler" };
    const compilerOptions = {
      strict: true,
      target: "es2023",
      module: "nodenext",
      ...(host === "node" ? forNode : forBrowser),
    };
    this.write("tsconfig.json", JSON.stringify({ compilerOptions, files }));
    await execa("tsc", ["--project", this.folder], { preferLocal: true });
  }

  /** Runs a command here, with the project's own commands on the PATH. A global install stays inside the project. */
  run(command: string, ...args: string[]) {
    const PATH = [...this.path, ...USER_PATH].join(delimiter);
    const npm = { npm_config_prefix: join(this.folder, "global"), npm_config_audit: "false", npm_config_fund: "false" };
    return execa(command, args, {
      cwd: this.folder,
      env: { ...USER_ENV, ...npm, PATH },
      extendEnv: false,
      stdin: "ignore",
    });
  }
}
