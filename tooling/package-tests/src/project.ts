import { mkdtempSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { ROOT } from "./workspace.ts";

/** What pnpm and vitest add to the environment could let an install lean on the checkout. */
const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle)_|INIT_CWD|NODE_PATH|SLIDEWISE_)/.test(name),
  ),
);
const USER_PATH = (process.env.PATH ?? "").split(delimiter).filter((folder) => !folder.startsWith(ROOT));

/** An empty project outside the checkout. */
export class Project {
  readonly folder: string;

  constructor(scratch: string, manifest: object = {}) {
    this.folder = mkdtempSync(join(scratch, "project-"));
    this.write("package.json", JSON.stringify({ name: "project", private: true, type: "module", ...manifest }));
  }

  write(file: string, text: string): void {
    writeFileSync(join(this.folder, file), text);
  }

  /** Runs a command here, with the project's own commands on the PATH. */
  run(command: string, ...args: string[]) {
    const PATH = [join(this.folder, "node_modules", ".bin"), ...USER_PATH].join(delimiter);
    return execa(command, args, { cwd: this.folder, env: { ...USER_ENV, PATH }, extendEnv: false, stdin: "ignore" });
  }
}
