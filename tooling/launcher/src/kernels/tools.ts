/** What a package's compile step is lent. */
export interface KernelTools {
  /** The workspace's root, where every path below starts. */
  readonly root: string;
  /**
   * `await compile("packages/beam/assembly/index.ts", "-O3")` is that AssemblyScript as WebAssembly.
   * `derived` holds the text of modules that are on no disk, by file name.
   */
  compile(entry: string, flags: string, derived?: Readonly<Record<string, string>>): Promise<Buffer>;
}

/** The default export of a compile step. It gives the text of each generated file, by path. */
export type CompileStep = (tools: KernelTools) => Promise<Record<string, string>>;
