import { FIRST_THREAD, THREAD_BYTES } from "../src/kernel/layout";

/** Addresses are unsigned, so that all 4 GiB can be reached. */
export function word(address: u32): u32 {
  return load<u32>(address);
}

export function ownMemoryOf(thread: u32): u32 {
  return word(FIRST_THREAD) + thread * word(THREAD_BYTES);
}

/** JavaScript fills a shared array a byte at a time. */
export function clear(address: u32, bytes: u32): void {
  memory.fill(address, 0, bytes);
}

/** Each step is one-to-one, so a change to any one word always shows. `bytes` is a multiple of 16. */
export function checksum(address: u32, bytes: u32): u64 {
  let even: u64 = bytes;
  let odd: u64 = 1;
  for (let at = address; at < address + bytes; at += 16) {
    even = mix(even ^ load<u64>(at));
    odd = mix(odd ^ load<u64>(at, 8));
  }
  return mix(even) ^ odd;
}

export function mix(value: u64): u64 {
  // biome-ignore lint/correctness/noPrecisionLoss: AssemblyScript reads all 64 bits
  const product = value * 0x9e3779b97f4a7c15;
  return product ^ (product >> 32);
}
