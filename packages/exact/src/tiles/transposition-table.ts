import { packingOf } from "../packing.ts";
import type { Puzzle } from "../puzzle.ts";
import type { Heuristic } from "./heuristic.ts";

/**
 * A heuristic that also refuses a position that the search has already reached with as many moves left. Among equal
 * tiles the blank has countless ways to one position. A slot holds the whole of the last position that hashed to it, so
 * a collision costs time, never truth.
 */
export class TranspositionTable implements Heuristic {
  readonly initial: number;
  readonly movesPerWork: number;
  private readonly inner: Heuristic;
  private readonly wordOf: Int32Array;
  private readonly shiftOf: Int32Array;
  private readonly position: Int32Array;
  /** Each slot is a position's words, then the moves that were left. */
  private readonly slots: Int32Array;
  private readonly slotShift: number;

  constructor(inner: Heuristic, puzzle: Puzzle, bytes: number) {
    const { words, wordOf, shiftOf, pack } = packingOf(puzzle.goal.length, Math.max(...puzzle.goal));
    this.inner = inner;
    this.initial = inner.initial;
    this.movesPerWork = 1 / (1 / inner.movesPerWork + 0.5 + words / 32);
    this.wordOf = wordOf;
    this.shiftOf = shiftOf;
    this.position = pack(puzzle.tiles);
    this.slotShift = Math.clz32(Math.max(2, bytes / (4 * (words + 1)))) + 1;
    this.slots = new Int32Array(2 ** (32 - this.slotShift) * (words + 1));
  }

  tryMove(tile: number, from: number, to: number, direction: number, allowed: number): boolean {
    if (!this.inner.tryMove(tile, from, to, direction, allowed)) return false;
    this.toggle(tile, from, to);
    if (this.isNew(allowed)) return true;
    this.undo(tile, from, to, direction);
    return false;
  }

  undo(tile: number, from: number, to: number, direction: number): void {
    this.inner.undo(tile, from, to, direction);
    this.toggle(tile, from, to);
  }

  private toggle(tile: number, from: number, to: number): void {
    this.position[this.wordOf[from]] ^= tile << this.shiftOf[from];
    this.position[this.wordOf[to]] ^= tile << this.shiftOf[to];
  }

  private isNew(allowed: number): boolean {
    const { position, slots } = this;
    const words = position.length;
    let hash = 0;
    for (let word = 0; word < words; word++) hash = Math.imul(hash ^ (hash >>> 15) ^ position[word], 0x9e3779b1);
    const at = (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> this.slotShift) * (words + 1);
    let same = 0;
    while (same < words && slots[at + same] === position[same]) same++;
    if (same === words && slots[at + words] >= allowed) return false;
    for (let word = same; word < words; word++) slots[at + word] = position[word];
    slots[at + words] = allowed;
    return true;
  }
}
