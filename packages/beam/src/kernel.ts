import { KERNEL_BASE64, MEMORY_FLAGS_OFFSET } from "./kernel.generated.ts";
import { MEMO_BYTES, MEMOS } from "./layout.ts";

/** The exports of ../assembly, with views of its memory. Addresses and registers are those of layout.ts. */
export interface Kernel {
  writeGeometry(): void;
  writeRecipe(runAxis: number): number;
  bakeLinear(recipeEnd: number): void;
  expandChunk(chunk: number): void;
  selectSurvivors(chunkCount: number, width: number, links: number): number;
  fullCost(node: number): number;
  scoreOf(node: number): number;
  placeMemo(address: number): void;
  /** Where the memory of a run begins. */
  readonly arena: number;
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

/** For the thread `index` of `size` that share the memory. */
export function createKernel(memory: WebAssembly.Memory, { index, size } = { index: 0, size: 1 }): Kernel {
  const shared = Number(!(memory.buffer instanceof ArrayBuffer));
  if (!modules[shared]) {
    // A module must say whether its memory is shared. That one bit is all the difference, so one binary serves both.
    const binary = bytesOfBase64(KERNEL_BASE64);
    binary[MEMORY_FLAGS_OFFSET] |= shared * SHARED_FLAG;
    modules[shared] = new WebAssembly.Module(binary);
  }
  const { exports } = new WebAssembly.Instance(modules[shared], { env: { memory } });
  const [bytes, words] = [new Uint8Array(memory.buffer), new Int32Array(memory.buffer)];
  const kernel = { ...exports, arena: MEMOS + size * MEMO_BYTES, memory, bytes, words } as Kernel;
  kernel.placeMemo(MEMOS + index * MEMO_BYTES);
  return kernel;
}
