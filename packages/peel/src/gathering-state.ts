import { BLANK, type Board, metricOf } from "@slidewise/core";
import { type Area, type Block, beyond, cellsOf } from "./blocks.ts";
import { columnOf, headingOf, rowOf, SPOTS, STEPS, STRIDE, spotAt } from "./grid.ts";
import { TUNINGS } from "./tuning.ts";

/** A course is a row of the tables: one for each axis, each home line, and tiles that are wanted or not. */
const COURSES = 2 * STRIDE * 2;

/** A shortfall packs two sums: above this bit the wanted tiles' distance from the window, and below it from the core. */
export const GAP_SHIFT = 16;

/**
 * The one position that a gathering moves about, and what its tiles' places cost. Each tile is named by its home, the
 * spot where it is to end. What the blank's spot holds is stale.
 */
export class GatheringState {
  readonly homeAt = new Int32Array(SPOTS);
  readonly spotOf = new Int32Array(SPOTS);
  /** 1 where the blank may go, and a list of those spots. */
  readonly open = new Uint8Array(SPOTS);
  readonly spots: number[] = [];
  /** The tiles that the blank may be sent to fetch. */
  readonly wanted: number[] = [];
  /** By home, where a tile's course starts in the tables: for columns, and `SPOTS` further on for rows. */
  readonly courseOf = new Int32Array(2 * SPOTS);
  /** What it costs a tile to be in a line, and what that adds to the shortfall, at `course + line`. */
  readonly costs = new Float32Array(COURSES * STRIDE);
  readonly shortfalls = new Int32Array(COURSES * STRIDE);
  /** How far each spot is from the window. */
  readonly outside = new Uint8Array(SPOTS);
  blank: number;
  private readonly board: Board;
  private readonly written = new Set<number>();

  /**
   * `homes` is the goal cell of each cell's tile. `blocks` are those still to be solved, and the first one's tiles are
   * wanted in its window. With no blocks, every tile is wanted at its home.
   */
  constructor(board: Board, homes: readonly number[], blocks: readonly Block[]) {
    this.board = board;
    this.blank = this.spotOfCell(board.tiles.indexOf(BLANK));
    const last = this.spotOfCell(homes.length - 1);
    const window = blocks[0]?.window ?? areaOf(last);
    const admit = (cell: number, block: Block | undefined): void => {
      const spot = this.spotOfCell(cell);
      this.spots.push(spot);
      this.open[spot] = 1;
      this.outside[spot] = beyond(window.rows, rowOf(spot)) + beyond(window.columns, columnOf(spot));
      this.put(this.spotOfCell(homes[cell]), spot);
      this.chart(spot, block ?? { core: areaOf(spot), window: areaOf(spot) }, block === blocks[0]);
      if (block && block === blocks[0]) this.wanted.push(spot);
    };
    for (const block of blocks) for (const cell of cellsOf(block.core, board.width)) admit(cell, block);
    if (blocks.length === 0) for (const cell of homes.keys()) admit(cell, undefined);
  }

  spotOfCell(cell: number): number {
    return spotAt(Math.floor(cell / this.board.width), cell % this.board.width);
  }

  cellOf(spot: number): number {
    return rowOf(spot) * this.board.width + columnOf(spot);
  }

  /** Takes the blank to a spot in its row or column. */
  slide(to: number): void {
    const step = STEPS[headingOf(this.blank, to)];
    for (let spot = this.blank; spot !== to; spot += step) this.put(this.homeAt[spot + step], spot);
    this.blank = to;
  }

  shortfall(): number {
    const { shortfalls, courseOf, homeAt } = this;
    let sum = 0;
    for (const spot of this.spots) {
      if (spot === this.blank) continue;
      sum +=
        shortfalls[courseOf[homeAt[spot]] + columnOf(spot)] + shortfalls[courseOf[SPOTS + homeAt[spot]] + rowOf(spot)];
    }
    return sum;
  }

  private put(home: number, spot: number): void {
    this.homeAt[spot] = home;
    this.spotOf[home] = spot;
  }

  /** Gives a tile its two courses. The convex part makes far tiles go first, and keeps all of them moving. */
  private chart(home: number, { core, window }: Block, isWanted: boolean): void {
    const tuning = TUNINGS[metricOf(this.board)];
    for (const [axis, name] of (["columns", "rows"] as const).entries()) {
      const homeLine = axis ? rowOf(home) : columnOf(home);
      const course = ((2 * axis + Number(isWanted)) * STRIDE + homeLine) * STRIDE;
      this.courseOf[axis * SPOTS + home] = course;
      if (this.written.size === this.written.add(course).size) continue;
      for (let line = 0; line < (axis ? this.board.height : this.board.width); line++) {
        const way = Math.abs(line - homeLine);
        const gap = beyond(window[name], line);
        const wayCost = way && way + tuning.convex * way ** tuning.power + tuning.astray;
        this.costs[course + line] = wayCost + tuning.outside * gap;
        if (isWanted) this.shortfalls[course + line] = (gap << GAP_SHIFT) + beyond(core[name], line);
      }
    }
  }
}

function areaOf(spot: number): Area {
  const [row, column] = [rowOf(spot), columnOf(spot)];
  return { rows: { start: row, end: row + 1 }, columns: { start: column, end: column + 1 } };
}
