import type { Board, Context } from "@slidewise/core";
import { isDeserted } from "./crew.ts";
import { Evaluator, loadParameters } from "./evaluator.ts";
import { frameOf } from "./frame.ts";
import { createKernel, createMemory, type Kernel } from "./kernel.ts";
import { MEMOS } from "./layout.ts";
import { Run } from "./run.ts";

/** Roughly what a run can fill. A short budget takes less memory, which matters in a page. */
const BYTES_PER_MS = 100_000;
const LEAST_BYTES = MEMOS + 2 ** 22;
/** Addresses are signed 32-bit integers. */
const MOST_BYTES = 2 ** 30;
const SET_UP_WORK_PER_CELL = 300;

/** The memory that one solve searches in: the team's while all its helpers answer, and otherwise its own. */
export class Workspace {
  private readonly parameters: Float32Array;
  private readonly context: Context;
  private kernel: Kernel;
  private loaded?: { board: Board; evaluator: Evaluator };
  private seed: number;

  constructor(parameters: Float32Array, context: Context) {
    this.parameters = parameters;
    this.context = context;
    this.seed = context.seed;
    this.kernel = this.openKernel();
  }

  get hasLostHelper(): boolean {
    return isDeserted(this.kernel);
  }

  /** Starts a run, which ends any earlier one. */
  start(board: Board, greatestWidth: number): Run {
    if (this.hasLostHelper) {
      this.kernel = this.openKernel();
      this.loaded = undefined;
    }
    if (this.loaded?.board !== board) {
      this.loaded = { board, evaluator: new Evaluator(this.kernel, this.parameters, frameOf(board)) };
      this.context.budget.spend(SET_UP_WORK_PER_CELL * board.tiles.length);
    }
    return new Run(this.loaded.evaluator, greatestWidth, this.seed++);
  }

  private openKernel(): Kernel {
    const { budget, memoryBytes, team } = this.context;
    let kernel = team && createKernel(team.memory, team);
    if (!kernel || isDeserted(kernel)) {
      // A deserted memory stays mapped, so its successor must be small.
      const allowed = Math.min(MOST_BYTES, team ? memoryBytes / 5 : memoryBytes);
      const wanted = 4 * LEAST_BYTES + budget.remainingMs() * BYTES_PER_MS;
      kernel = createKernel(createMemory(Math.max(LEAST_BYTES, Math.min(wanted, allowed))));
    }
    loadParameters(kernel, this.parameters);
    return kernel;
  }
}
