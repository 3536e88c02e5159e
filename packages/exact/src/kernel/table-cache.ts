import type { Steps } from "../steps.ts";
import { HEAP } from "./layout.ts";

/** A table, or an array that tables share. */
export interface Part {
  readonly key: string;
  readonly bytes: number;
  /** What it takes to build, erring high. */
  readonly work: number;
  readonly isTable?: boolean;
}

/** Parts begin on cache lines. */
export function aligned(bytes: number): number {
  return Math.ceil(bytes / 64) * 64;
}

/** Says which parts a memory holds, and where. They lie one after another, so only the latest can be dropped alone. */
export class TableCache {
  /** The most that has been in use at once. */
  mostBytes = 0;
  private readonly parts = new Map<string, { readonly address: number; readonly end: number; wasUsed: boolean }>();
  private end = HEAP;

  has({ key }: Part): boolean {
    return this.parts.has(key);
  }

  /** Starts afresh unless those of the parts that are missing, and the scratch, fit in `room` beside the rest. */
  makeRoom(parts: readonly Part[], scratchBytes: number, room: number): void {
    const needed = parts.reduce((sum, part) => sum + (this.has(part) ? 0 : aligned(part.bytes)), scratchBytes);
    if (this.end - HEAP + needed > room) this.dropBeyond(0);
  }

  /** The part's address. If it is missing, `build` writes it there first. One that is left half built is forgotten. */
  *get(part: Part, build: (address: number) => Steps<void>): Steps<number> {
    let held = this.parts.get(part.key);
    if (!held) {
      const address = this.scratch(aligned(part.bytes));
      this.end += aligned(part.bytes);
      try {
        yield* build(address);
        held = { address, end: this.end, wasUsed: false };
        this.parts.set(part.key, held);
      } finally {
        if (!held) this.end = address;
      }
    }
    held.wasUsed = part.isTable === true;
    return held.address;
  }

  /** An address with `bytes` after it, which are good until the next part is built. */
  scratch(bytes: number): number {
    this.mostBytes = Math.max(this.mostBytes, this.end - HEAP + bytes);
    return this.end;
  }

  /** Keeps at most `bytes`. If that would leave only tables that no search has used since the last time, none is kept. */
  trim(bytes: number): void {
    if (this.end - HEAP > bytes) {
      this.dropBeyond(bytes);
      if (![...this.parts.values()].some(({ wasUsed }) => wasUsed)) this.dropBeyond(0);
    }
    for (const part of this.parts.values()) part.wasUsed = false;
  }

  private dropBeyond(bytes: number): void {
    this.end = HEAP;
    for (const [key, { end }] of this.parts) {
      if (end - HEAP > bytes) this.parts.delete(key);
      else this.end = end;
    }
  }
}
