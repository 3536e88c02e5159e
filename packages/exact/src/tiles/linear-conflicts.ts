import { BLANK } from "@slidewise/core";
import type { Puzzle } from "../puzzle.ts";
import { Crossings } from "./crossings.ts";
import { opposite } from "./directions.ts";
import type { Heuristic } from "./heuristic.ts";

/**
 * Crossings, plus two moves for each tile that must leave its own line to let another pass: linear conflicts.
 * It needs no tables, so it serves any size. Lines are numbered rows first, then columns.
 */
export class LinearConflicts implements Heuristic {
  readonly initial: number;
  readonly movesPerWork: number;
  private readonly tiles: Int32Array;
  private readonly height: number;
  private readonly width: number;
  private readonly crossings: Crossings;
  /** Each cell's row and column. */
  private readonly linesOf: Int32Array;
  /** Each label's row and column in the goal, or -1 if it has equals. */
  private readonly homeLines: Int32Array;
  private readonly detours: Int32Array;
  private detourTotal = 0;
  /** For each move followed that touched a line, what its detours were. */
  private readonly trail: number[] = [];
  private readonly lowestEnds: Int32Array;

  constructor(puzzle: Puzzle, tiles: Int32Array) {
    const { height, width, goal } = puzzle;
    // On a thin board most moves touch a long line.
    this.movesPerWork = 15 / (9 + Math.max(height / width, width / height));
    this.tiles = tiles;
    this.height = height;
    this.width = width;
    this.crossings = new Crossings(puzzle, () => true);
    this.linesOf = new Int32Array(2 * goal.length);
    this.homeLines = new Int32Array(2 * goal.length);
    const seen = new Uint8Array(goal.length);
    seen[BLANK] = 1;
    for (const [cell, label] of goal.entries()) {
      this.linesOf[2 * cell] = Math.floor(cell / width);
      this.linesOf[2 * cell + 1] = height + (cell % width);
      for (let axis = 0; axis < 2; axis++) {
        this.homeLines[2 * label + axis] = seen[label] ? -1 : this.linesOf[2 * cell + axis];
      }
      seen[label] = 1;
    }
    this.lowestEnds = new Int32Array(height + width);
    this.detours = new Int32Array(height + width);
    for (let line = 0; line < height + width; line++) this.setDetours(line, this.detoursIn(line));
    this.initial = this.crossings.total + this.detourTotal;
  }

  tryMove(tile: number, from: number, to: number, direction: number, allowed: number): boolean {
    const room = allowed - this.crossings.total - this.detourTotal - this.crossings.changeBy(tile, from, to, direction);
    const line = this.lineTouched(tile, from, to, direction);
    if (line >= 0) {
      const detours = this.detoursIn(line);
      if (detours - this.detours[line] > room) return false;
      this.trail.push(this.detours[line]);
      this.setDetours(line, detours);
    } else if (room < 0) return false;
    this.crossings.move(tile, from, to, direction);
    return true;
  }

  undo(tile: number, from: number, to: number, direction: number): void {
    const line = this.lineTouched(tile, from, to, direction);
    if (line >= 0) this.setDetours(line, this.trail.pop() as number);
    this.crossings.move(tile, to, from, opposite(direction));
  }

  /** The tile's own line if the move enters or leaves it, or else -1. */
  private lineTouched(tile: number, from: number, to: number, direction: number): number {
    const axis = direction & 1;
    const home = this.homeLines[2 * tile + axis];
    return home === this.linesOf[2 * from + axis] || home === this.linesOf[2 * to + axis] ? home : -1;
  }

  private setDetours(line: number, detours: number): void {
    this.detourTotal += detours - this.detours[line];
    this.detours[line] = detours;
  }

  /** Of the line's own tiles, only those of a longest rising run can stay in it. */
  private detoursIn(line: number): number {
    const { tiles, height, width, homeLines, lowestEnds } = this;
    const axis = line < height ? 0 : 1;
    const step = axis ? width : 1;
    let cell = axis ? line - height : line * width;
    let longest = 0;
    let leaving = 0;
    for (let left = axis ? height : width; left > 0; left--, cell += step) {
      if (homeLines[2 * tiles[cell] + axis] !== line) continue;
      const place = homeLines[2 * tiles[cell] + 1 - axis];
      let run = longest;
      while (run > 0 && lowestEnds[run - 1] > place) run--;
      lowestEnds[run] = place;
      if (run === longest) longest++;
      else leaving++;
    }
    return 2 * leaving;
  }
}
