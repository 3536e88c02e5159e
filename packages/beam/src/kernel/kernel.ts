import type { Binary } from "./binary.ts";

/** The exports of a binary, with views of its memory. Addresses and registers are those of layout.ts. */
export interface Kernel {
  bakeRows(): void;
  prepareBoard(): void;
  bakePhase(): void;
  writeNode(scratch: number, node: number): void;
  readNode(scratch: number, node: number): void;
  stepsLeft(scratch: number, node: number): number;
  survey(scratch: number, node: number, sweeps: number): void;
  expandChunk(scratch: number, chunk: number): void;
  selectSurvivors(chunkCount: number, width: number, links: number): number;
  /** Where this thread's own memory begins, and where that of the runs does. */
  readonly scratch: number;
  readonly arena: number;
  readonly memory: WebAssembly.Memory;
  readonly bytes: Uint8Array;
  readonly shorts: Uint16Array;
  readonly words: Int32Array;
}

const SHARED_FLAG = 2;
/** By the text of the binary, since a helper is sent a copy with each job. */
const modules = new Map<string, WebAssembly.Module[]>();

export function bytesOfBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

export function instantiate(binary: Binary, memory: WebAssembly.Memory): WebAssembly.Exports {
  const shared = Number(!(memory.buffer instanceof ArrayBuffer));
  const compiled = modules.get(binary.base64) ?? [];
  if (!compiled[shared]) {
    // A module must say whether its memory is shared. That one bit is all the difference, so one binary serves both.
    const bytes = bytesOfBase64(binary.base64);
    bytes[binary.memoryFlagsOffset] |= shared * SHARED_FLAG;
    compiled[shared] = new WebAssembly.Module(bytes);
    modules.set(binary.base64, compiled);
  }
  return new WebAssembly.Instance(compiled[shared], { env: { memory } }).exports;
}

/** For the thread `index` of `size` that share the memory. */
export function createKernel(
  binary: Binary,
  memory: WebAssembly.Memory,
  { index, size } = { index: 0, size: 1 },
): Kernel {
  const [scratch, arena] = [index, size].map((thread) => binary.tablesEnd + thread * binary.threadBytes);
  const [bytes, shorts, words] = [
    new Uint8Array(memory.buffer),
    new Uint16Array(memory.buffer),
    new Int32Array(memory.buffer),
  ];
  return { ...instantiate(binary, memory), scratch, arena, memory, bytes, shorts, words } as Kernel;
}
