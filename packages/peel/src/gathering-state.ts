import { BLANK, type Board, metricOf } from "@slidewise/core";
import { type Block, beyond, cellsOf } from "./blocks.ts";
import { columnOf, headingOf, PADDED_COUNT, paddedAt, rowOf, STEPS, STRIDE } from "./grid.ts";
import { TUNINGS } from "./tuning.ts";

/** The tables have a cost row for each axis, each home line, and tiles that are wanted or not. */
const COST_ROWS = 2 * STRIDE * 2;

/** A shortfall packs two sums: above this bit the wanted tiles' distance from the window, and below it from the core. */
export const GAP_SHIFT = 16;

/**
 * The one position that a gathering moves about, and what its tiles' places cost. Each tile is named by its home, the
 * cell where it is to end. What the blank's cell holds is stale.
 */
export class GatheringState {
  readonly homeAt = new Int32Array(PADDED_COUNT);
  readonly placeOf = new Int32Array(PADDED_COUNT);
  /** 1 where the blank may go, and a list of those cells. */
  readonly open = new Uint8Array(PADDED_COUNT);
  readonly openCells: number[] = [];
  /** The tiles that the blank may be sent to fetch. */
  readonly wanted: number[] = [];
  /** By home, where a tile's cost row starts in the tables: for columns, and `PADDED_COUNT` further on for rows. */
  readonly costRowOf = new Int32Array(2 * PADDED_COUNT);
  /** What it costs a tile to be in a line, and what that adds to the shortfall, at `costRow + line`. */
  readonly costs = new Float32Array(COST_ROWS * STRIDE);
  readonly shortfalls = new Int32Array(COST_ROWS * STRIDE);
  /** How far each cell is from the window. */
  readonly outside = new Uint8Array(PADDED_COUNT);
  blank: number;
  private readonly board: Board;
  private readonly written = new Set<number>();

  /**
   * `homes` is the goal cell of each cell's tile. `blocks` are those still to be solved, and the first one's tiles are
   * wanted in its window.
   */
  constructor(board: Board, homes: readonly number[], blocks: readonly Block[]) {
    this.board = board;
    this.blank = this.paddedOf(board.tiles.indexOf(BLANK));
    const { window } = blocks[0];
    for (const block of blocks) {
      for (const cell of cellsOf(block.core, board.width)) {
        const padded = this.paddedOf(cell);
        this.openCells.push(padded);
        this.open[padded] = 1;
        this.outside[padded] = beyond(window.rows, rowOf(padded)) + beyond(window.columns, columnOf(padded));
        this.put(this.paddedOf(homes[cell]), padded);
        this.chart(padded, block, block === blocks[0]);
        if (block === blocks[0]) this.wanted.push(padded);
      }
    }
  }

  paddedOf(cell: number): number {
    return paddedAt(Math.floor(cell / this.board.width), cell % this.board.width);
  }

  cellOf(padded: number): number {
    return rowOf(padded) * this.board.width + columnOf(padded);
  }

  /** Takes the blank to a cell in its row or column. */
  slide(to: number): void {
    const step = STEPS[headingOf(this.blank, to)];
    for (let padded = this.blank; padded !== to; padded += step) this.put(this.homeAt[padded + step], padded);
    this.blank = to;
  }

  shortfall(): number {
    const { shortfalls, costRowOf, homeAt } = this;
    let sum = 0;
    for (const padded of this.openCells) {
      if (padded === this.blank) continue;
      sum +=
        shortfalls[costRowOf[homeAt[padded]] + columnOf(padded)] +
        shortfalls[costRowOf[PADDED_COUNT + homeAt[padded]] + rowOf(padded)];
    }
    return sum;
  }

  private put(home: number, padded: number): void {
    this.homeAt[padded] = home;
    this.placeOf[home] = padded;
  }

  /** Gives a tile its two cost rows. The convex part makes far tiles go first, and keeps all of them moving. */
  private chart(home: number, { core, window }: Block, isWanted: boolean): void {
    const tuning = TUNINGS[metricOf(this.board)];
    for (const [axis, name] of (["columns", "rows"] as const).entries()) {
      const homeLine = axis ? rowOf(home) : columnOf(home);
      const costRow = ((2 * axis + Number(isWanted)) * STRIDE + homeLine) * STRIDE;
      this.costRowOf[axis * PADDED_COUNT + home] = costRow;
      if (this.written.size === this.written.add(costRow).size) continue;
      for (let line = 0; line < (axis ? this.board.height : this.board.width); line++) {
        const way = Math.abs(line - homeLine);
        const gap = beyond(window[name], line);
        const wayCost = way && way + tuning.convex * way ** tuning.power + tuning.astray;
        this.costs[costRow + line] = wayCost + tuning.outside * gap;
        if (isWanted) this.shortfalls[costRow + line] = (gap << GAP_SHIFT) + beyond(core[name], line);
      }
    }
  }
}
