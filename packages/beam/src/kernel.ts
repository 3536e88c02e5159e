import { KERNEL_BASE64, MEMORY_FLAGS_OFFSET } from "./kernel.generated.ts";

/** The exports of ../assembly, with views of its memory. Addresses and registers are those of layout.ts. */
export interface Kernel {
  bakeLinear(recipeEnd: number): void;
  expandChunk(chunk: number): void;
  selectSurvivors(chunkCount: number, width: number, links: number): number;
  fullCost(node: number): number;
  scoreOf(node: number): number;
  readonly memory: WebAssembly.Memory;
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
}

const PAGE_BYTES = 65536;
const SHARED_FLAG = 2;
const modules: WebAssembly.Module[] = [];

export function bytesOfBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

export function createMemory(bytes: number): WebAssembly.Memory {
  const pages = Math.floor(bytes / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages });
}

export function createKernel(memory: WebAssembly.Memory): Kernel {
  const shared = Number(!(memory.buffer instanceof ArrayBuffer));
  if (!modules[shared]) {
    // A module must say whether its memory is shared. That one bit is all the difference, so one binary serves both.
    const binary = bytesOfBase64(KERNEL_BASE64);
    binary[MEMORY_FLAGS_OFFSET] |= shared * SHARED_FLAG;
    modules[shared] = new WebAssembly.Module(binary);
  }
  const { exports } = new WebAssembly.Instance(modules[shared], { env: { memory } });
  return { ...exports, memory, bytes: new Uint8Array(memory.buffer), words: new Int32Array(memory.buffer) } as Kernel;
}
