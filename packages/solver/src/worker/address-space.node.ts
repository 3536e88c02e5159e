/**
 * V8 reserves about 10 GiB of addresses for each WebAssembly memory, to spare it bounds checks, and `ulimit -v` may
 * forbid that. With this flag it reserves only the memory's own size. It cannot be set in a running process.
 */
export const SMALL_RESERVATIONS = "--disable-wasm-trap-handler";

export const WITHOUT_WEBASSEMBLY = "WebAssembly is not available here, so the beam cannot run and answers are longer";

/** Whether the process should be started again with `SMALL_RESERVATIONS`. */
export function lacksAddressSpace(): boolean {
  if (!globalThis.WebAssembly || process.execArgv.includes(SMALL_RESERVATIONS)) return false;
  try {
    new WebAssembly.Memory({ initial: 1, maximum: 1 });
    return false;
  } catch {
    return true;
  }
}
