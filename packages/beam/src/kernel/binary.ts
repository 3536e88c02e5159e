// Apart from kernel.ts, since the published types reach this, and a program's types need not have WebAssembly's.

/** A compiled `assembly/index.ts`, and the memory that its model needs. */
export interface Binary {
  readonly base64: string;
  readonly memoryFlagsOffset: number;
  /** Where the model's tables end, and the size of each thread's own memory after them. */
  readonly tablesEnd: number;
  readonly threadBytes: number;
}
