import { slotOf } from "../patterns/cell-sets.ts";
import { SHUFFLE_BITS } from "../patterns/graph.ts";
import { type Lookup, patternOf } from "../patterns/plan.ts";
import { cellsOf, type PatternTable } from "../patterns/table.ts";
import type { Puzzle } from "../puzzle.ts";
import { Crossings } from "./crossings.ts";
import { neighboursOf, opposite } from "./directions.ts";
import type { Heuristic } from "./heuristic.ts";

/** Additive pattern databases: the larger of two views' sums, plus the crossings of labels that are in no table. */
export class PatternHeuristic implements Heuristic {
  readonly initial: number;
  readonly movesPerWork: number = 1;
  /** Each label's group in each view. */
  private readonly firsts: (Track | undefined)[];
  private readonly seconds: (Track | undefined)[];
  private firstSum = 0;
  private secondSum = 0;
  private readonly loose: Crossings;

  constructor(puzzle: Puzzle, [first, second = first]: readonly (readonly Lookup[])[]) {
    const [firsts, seconds] = [first, second].map((view) => view.map((lookup) => new Track(puzzle, lookup)));
    const byLabel = (tracks: Track[]): (Track | undefined)[] =>
      puzzle.tiles.map((_, label) => tracks.find(({ labels }) => labels.includes(label)));
    this.firsts = byLabel(firsts);
    this.seconds = byLabel(seconds);
    for (const { initial } of firsts) this.firstSum += initial;
    for (const { initial } of seconds) this.secondSum += initial;
    this.loose = new Crossings(puzzle, (label) => !this.firsts[label]);
    this.initial = this.loose.total + Math.max(this.firstSum, this.secondSum);
  }

  tryMove(tile: number, from: number, to: number, direction: number, allowed: number): boolean {
    const first = this.firsts[tile];
    const second = this.seconds[tile];
    const room = allowed - this.loose.total;
    if (first === undefined || second === undefined) {
      if (Math.max(this.firstSum, this.secondSum) + this.loose.changeBy(tile, from, to, direction) > room) return false;
      this.loose.move(tile, from, to, direction);
      return true;
    }
    const firstSum = this.firstSum + first.probe(from, to, direction);
    if (firstSum > room) return false;
    const secondSum = this.secondSum + second.probe(from, to, direction);
    if (secondSum > room) return false;
    first.follow();
    second.follow();
    this.firstSum = firstSum;
    this.secondSum = secondSum;
    return true;
  }

  undo(tile: number, from: number, to: number, direction: number): void {
    const first = this.firsts[tile];
    const second = this.seconds[tile];
    if (first === undefined || second === undefined) {
      this.loose.move(tile, to, from, opposite(direction));
    } else {
      this.firstSum += first.back();
      this.secondSum += second.back();
    }
  }
}

/** A group's state is its cells, node, order and distance, in these words. */
const SET = 0;
const NODE = 1;
const ORDER = 2;
const DISTANCE = 3;
const STATE_WORDS = 4;
/** Far deeper than any shortest solution on a board that has tables. */
const MAX_DEPTH = 2048;

/** The states that one group of tiles has been through, on the way to the search's position. */
class Track {
  readonly labels: readonly number[];
  readonly initial: number;
  private readonly table: PatternTable;
  /** Cells and directions as the table sees them. */
  private readonly cells: readonly number[];
  private readonly directions: readonly number[];
  private readonly states = new Int32Array(STATE_WORDS * MAX_DEPTH);
  private top = 0;

  constructor(puzzle: Puzzle, lookup: Lookup) {
    const pattern = patternOf(puzzle.tiles, lookup);
    const [entry] = lookup.table.entriesOf(pattern);
    this.labels = lookup.labels;
    this.initial = lookup.table.distanceOf(entry);
    this.table = lookup.table;
    this.cells = lookup.symmetry.cells;
    this.directions = directionsOf(puzzle, lookup);
    this.states.set([cellsOf(pattern), entry.node, entry.order, this.initial]);
  }

  /** Writes the state after a move above the top, and returns what the distance gains by it. */
  probe(from: number, to: number, direction: number): number {
    const { table, states, top } = this;
    const set = states[top + SET];
    const before = states[top + DISTANCE];
    const cell = this.cells[from];
    const edge = table.edges[states[top + NODE] * table.degree + 4 * slotOf(set, cell) + this.directions[direction]];
    const order = table.orderAfter(edge, states[top + ORDER]);
    const distance = table.distanceBeside(edge >> SHUFFLE_BITS, order, before);
    states[top + STATE_WORDS + SET] = set ^ (1 << cell) ^ (1 << this.cells[to]);
    states[top + STATE_WORDS + NODE] = edge >> SHUFFLE_BITS;
    states[top + STATE_WORDS + ORDER] = order;
    states[top + STATE_WORDS + DISTANCE] = distance;
    return distance - before;
  }

  follow(): void {
    this.top += STATE_WORDS;
  }

  /** Returns what the distance gains by going back. */
  back(): number {
    this.top -= STATE_WORDS;
    return this.states[this.top + DISTANCE] - this.states[this.top + STATE_WORDS + DISTANCE];
  }
}

/** What each direction becomes in the table, read off the moves right and down from the first cell. */
function directionsOf({ width }: Puzzle, { symmetry: { shape, cells } }: Lookup): number[] {
  const around = neighboursOf(shape).subarray(4 * cells[0], 4 * cells[0] + 4);
  const [down, right] = [around.indexOf(cells[width]), around.indexOf(cells[1])];
  return [opposite(down), opposite(right), down, right];
}
